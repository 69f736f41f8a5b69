package sudoku.classroom.decide;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.classroom.record.StudentRecord;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Export;
import sudoku.classroom.sites.SiteReference;
import sudoku.grader.grade.Flag;
import sudoku.grader.submission.Student;

/** Checks that each upload belongs to someone on the roster, and has that student's name on it. */
final class OwnerCheck {
    private static final Flag NOT_ON_THE_ROSTER = Flag.Kind.WHOSE.because("not on the roster");

    private final ClassFacts facts;
    private final Map<String, Roster.Member> exported;
    private final boolean mayHaveUnknownGroups;
    /** The ids on uploads that belong to nobody on the roster, and that the instructor has not accepted. */
    private final List<String> unexplainedIds;

    OwnerCheck(ClassFacts facts, List<GradedWork> works) {
        this.facts = facts;
        exported = facts.exported();
        List<StudentRecord> records = works.stream().map(GradedWork::record).toList();
        mayHaveUnknownGroups = records.stream().anyMatch(this::mayBeGroupWork);
        unexplainedIds = records.stream().filter(this::isUnexplained).map(record -> record.student().id()).toList();
    }

    List<Flag> flagsOn(StudentRecord record) {
        Student student = record.student();
        if (record.upload().isEmpty()) {
            return flagsOnMissingWork();
        }
        if (facts.members().isMissingFromRoster(student.id())) {
            return List.of(NOT_ON_THE_ROSTER);
        }
        Optional<String> newTeam = facts.newTeamOf(student, Optional.ofNullable(exported.get(student.id())));
        if (newTeam.isPresent()) {
            return List.of(Flag.Kind.WHOSE.because("this is the work of " + student.team() + ", and they are now in "
                    + newTeam.get() + ". Grade a fresh download"));
        }
        if (namesAgree(record)) {
            return List.of();
        }
        String advice = mayBeGroupWork(record) ? ". If it is a group's work, give --teams" : "";
        return List.of(Flag.Kind.WHOSE.because("the download calls " + student.id() + " '" + record.reference().owner()
                + "', and the roster '" + student.name() + "'" + advice));
    }

    /** Nobody can be said to have handed in nothing while there is work that may be theirs. */
    private List<Flag> flagsOnMissingWork() {
        if (mayHaveUnknownGroups) {
            return List.of(Flag.Kind.WHOSE.because(
                    "an upload may be a group's, and they may be in that group. If so, give --teams"));
        }
        if (!unexplainedIds.isEmpty()) {
            return List.of(Flag.Kind.WHOSE.because("nothing has their id, but the work of "
                    + Names.listed(unexplainedIds) + " may be theirs. Settle that first"));
        }
        return List.of();
    }

    private boolean isUnexplained(StudentRecord record) {
        return facts.members().isMissingFromRoster(record.student().id()) && !record.hasAccepted(NOT_ON_THE_ROSTER);
    }

    private boolean namesAgree(StudentRecord record) {
        Student student = record.student();
        if (!student.team().isEmpty()) {
            return true;
        }
        SiteReference reference = record.reference();
        Roster.Member member = exported.get(student.id());
        if (member != null) {
            Export export = facts.export().orElseThrow();
            if (reference.courseSite().equals(Optional.of(export.site()))) {
                return export.site().isOwner(reference.owner(), member, export.roster());
            }
        }
        return Names.mayAgree(reference.owner(), student.name());
    }

    /** A site may put a group's name before the id of one member. The others then seem to have handed in nothing. */
    private boolean mayBeGroupWork(StudentRecord record) {
        Optional<CourseSite> site = record.reference().courseSite();
        if (site.isEmpty() || !site.get().gradesGroupAsOne() || namesAgree(record)) {
            return false;
        }
        String nameOnUpload = record.reference().owner();
        return facts.members().students().stream().noneMatch(other -> Names.areSame(other.name(), nameOnUpload));
    }
}
