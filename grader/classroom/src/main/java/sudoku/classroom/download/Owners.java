package sudoku.classroom.download;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import sudoku.classroom.roster.Ids;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.roster.Teams;
import sudoku.common.errors.BadInputException;
import sudoku.grader.submission.Student;

/**
 * Gives each upload to the students whose work it is, where the download alone cannot say.
 *
 * @param students the ids of those who have handed in before
 */
public record Owners(Optional<Roster> roster, Teams teams, Set<String> students) {
    /** The uploads of a download, one for each student, in order of id. */
    public List<Upload> assign(List<Upload> uploads) {
        List<String> named = uploads.stream().map(upload -> upload.student().id()).toList();
        Ids uploaders = new Ids(named);
        Ids others = new Ids(students.stream().filter(Predicate.not(Set.copyOf(named)::contains)).toList());
        Map<String, Upload> byStudent = new TreeMap<>();
        for (Upload upload : uploads) {
            for (Student owner : ownersOf(upload, uploaders)) {
                // Whoever names a late file 7.java means the student 007.
                String id = students.contains(owner.id()) ? owner.id() : others.find(owner.id()).orElse(owner.id());
                if (byStudent.put(id, upload.by(new Student(id, owner.name(), owner.status(), owner.team()))) != null) {
                    throw new BadInputException("The download has two uploads for " + owner.label()
                            + ". Take one out, and grade again.");
                }
            }
        }
        return List.copyOf(byStudent.values());
    }

    private List<Student> ownersOf(Upload upload, Ids uploaders) {
        Student uploader = upload.student();
        List<Roster.Member> namedTeam = teams.membersOf(upload.site().isEmpty() ? uploader.id() : uploader.name());
        if (!namedTeam.isEmpty()) {
            return namedTeam.stream().map(member -> asMember(uploader, member)).toList();
        }
        Student known = upload.site().map(site -> site.identify(uploader, roster, teams)).orElse(uploader);
        List<Roster.Member> team = teams.teamOf(known.id());
        if (team.isEmpty()) {
            return List.of(known);
        }
        long uploadsOfTheTeam = team.stream().filter(member -> uploaders.find(member.id()).isPresent()).count();
        List<Roster.Member> owners = uploadsOfTheTeam <= 1 ? team : teams.memberWith(known.id()).stream().toList();
        return owners.stream().map(member -> asMember(known, member)).toList();
    }

    private static Student asMember(Student uploader, Roster.Member member) {
        return new Student(member.id(), member.name(), uploader.status(), member.team());
    }
}
