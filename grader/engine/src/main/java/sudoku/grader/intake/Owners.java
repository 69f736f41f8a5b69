package sudoku.grader.intake;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.gradebook.Ids;
import sudoku.grader.gradebook.Roster;
import sudoku.grader.gradebook.Teams;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.Student;
import sudoku.grader.text.Names;

/**
 * Gives each upload to the students whose work it is, where the download alone cannot say: a team's to each member,
 * and one that Brightspace numbers in its own way to the student of that name.
 */
public record Owners(Optional<Roster> roster, Teams teams) {
    /** The uploads of a download, one for each student, in order of id. */
    public List<Upload> assign(List<Upload> uploads) {
        Ids uploaders = new Ids(uploads.stream().map(upload -> upload.student().id()).toList());
        Map<String, Upload> byStudent = new TreeMap<>();
        for (Upload upload : uploads) {
            for (Student owner : ownersOf(upload, uploaders)) {
                if (byStudent.put(owner.id(), upload.by(owner)) != null) {
                    throw new BadInputException("The download has two uploads for " + owner.label()
                            + ". Take one out, and grade again.");
                }
            }
        }
        return List.copyOf(byStudent.values());
    }

    private List<Student> ownersOf(Upload upload, Ids uploaders) {
        Student uploader = upload.student();
        Site site = upload.entry().site();
        List<Roster.Member> named = teams.membersOf(site == Site.PLAIN ? uploader.id() : uploader.name());
        if (!named.isEmpty()) {
            return named.stream().map(member -> asMember(uploader, member)).toList();
        } else if (site == Site.MOODLE && !teams.isEmpty()) {
            return List.of(withoutATeamsFolder(uploader));
        }
        Student known = site == Site.BRIGHTSPACE ? byName(uploader) : uploader;
        List<Roster.Member> team = teams.teamOf(known.id());
        boolean forAll = team.stream().filter(member -> uploaders.find(member.id()).isPresent()).count() <= 1;
        Ids own = new Ids(List.of(known.id()));
        return team.isEmpty() ? List.of(known) : team.stream()
                .filter(member -> forAll || own.find(member.id()).isPresent())
                .map(member -> asMember(known, member)).toList();
    }

    /**
     * Older Moodles write a folder for each member, as {@code Team-Full Name}. The number of any other folder may be a
     * team's, and so must not pass for a participant's.
     */
    private Student withoutATeamsFolder(Student uploader) {
        return teams.memberWith(uploader.id())
                .filter(member -> Names.areSame(uploader.name(), member.name())
                        || Names.areSame(uploader.name(), member.team() + member.name()))
                .map(member -> asMember(uploader, member))
                .orElse(new Student(uploader.name() + "_" + uploader.id(), uploader.name(), uploader.status()));
    }

    private Student byName(Student uploader) {
        List<Roster.Member> named = roster.stream().flatMap(list -> list.members().stream())
                .filter(member -> Names.key(member.name()).equals(Names.key(uploader.name()))).toList();
        List<Roster.Member> listed = roster.stream().flatMap(list -> list.members().stream())
                .filter(member -> member.id().equals(uploader.id())).toList();
        if (listed.isEmpty() && named.size() > 1) {
            throw new BadInputException("The roster has " + named.size() + " students called " + uploader.name()
                    + ", and Brightspace's download does not say which is which. Take their folders out of it, name"
                    + " each after its student's id, and grade those by themselves.");
        }
        return named.size() == 1 ? new Student(named.get(0).id(), uploader.name(), uploader.status()) : uploader;
    }

    private static Student asMember(Student uploader, Roster.Member member) {
        return new Student(member.id(), member.name(), uploader.status(), member.team());
    }
}
