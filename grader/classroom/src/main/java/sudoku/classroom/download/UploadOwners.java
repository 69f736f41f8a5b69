package sudoku.classroom.download;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import sudoku.classroom.roster.IdFinder;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.roster.Teams;
import sudoku.common.errors.BadInputException;
import sudoku.grader.submission.Student;

/**
 * Gives each upload to the students whose work it is, where the download alone cannot say.
 *
 * @param earlierIds the ids of those who have handed in before
 */
public record UploadOwners(Optional<Roster> roster, Teams teams, Set<String> earlierIds) {
    /** The uploads of a download, one for each student, in order of id. */
    public List<Upload> assign(List<Upload> uploads) {
        List<String> uploaderIds = uploads.stream().map(upload -> upload.student().id()).toList();
        IdFinder uploaders = new IdFinder(uploaderIds);
        Set<String> absentIds = new HashSet<>(earlierIds);
        absentIds.removeAll(Set.copyOf(uploaderIds));
        IdFinder absent = new IdFinder(absentIds);

        Map<String, Upload> byStudent = new TreeMap<>();
        for (Upload upload : uploads) {
            for (Student owner : ownersOf(upload, uploaders)) {
                String id = idInTheClass(owner.id(), absent);
                if (byStudent.containsKey(id)) {
                    throw new BadInputException("The download has two uploads for " + owner.label()
                            + ". Take one out, and grade again.");
                }
                byStudent.put(id, upload.by(new Student(id, owner.name(), owner.status(), owner.team())));
            }
        }
        return List.copyOf(byStudent.values());
    }

    /** Whoever names a late file 7.java means the student 007, unless 007 has an upload of their own beside it. */
    private String idInTheClass(String id, IdFinder absent) {
        if (earlierIds.contains(id)) {
            return id;
        }
        return absent.find(id).orElse(id);
    }

    private List<Student> ownersOf(Upload upload, IdFinder uploaders) {
        Student uploader = upload.student();
        String nameOnUpload = upload.site().isPresent() ? uploader.name() : uploader.id();
        List<Roster.Member> namedTeam = teams.membersOf(nameOnUpload);
        if (!namedTeam.isEmpty()) {
            return asStudents(namedTeam, uploader.status());
        }
        if (upload.site().isPresent()) {
            uploader = upload.site().get().identify(uploader, roster, teams);
        }
        Optional<Roster.Member> member = teams.memberWith(uploader.id());
        if (member.isEmpty()) {
            return List.of(uploader);
        }
        // One member's upload is the whole team's. If several members have handed in, each is graded on their own.
        List<Roster.Member> team = teams.membersOf(member.get().team());
        long uploadsOfTheTeam = team.stream().filter(mate -> uploaders.has(mate.id())).count();
        List<Roster.Member> owners = uploadsOfTheTeam <= 1 ? team : List.of(member.get());
        return asStudents(owners, uploader.status());
    }

    private static List<Student> asStudents(List<Roster.Member> members, Student.Status status) {
        return members.stream().map(member -> new Student(member.id(), member.name(), status, member.team())).toList();
    }
}
