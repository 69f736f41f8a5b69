package sudoku.classroom.decide;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.classroom.record.StudentRecord;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Export;
import sudoku.classroom.sites.SiteEntry;
import sudoku.grader.grade.Flag;
import sudoku.grader.submission.Student;

/** Checks that each upload belongs to someone on the roster, and has that student's name on it. */
final class OwnerCheck {
    private static final Flag NOT_ON_THE_ROSTER = Flag.Kind.WHOSE.because("not on the roster");

    private final ClassFacts facts;
    private final Map<String, Roster.Member> exported;
    private final boolean mayHaveUnknownGroups;
    private final List<String> strangers;

    OwnerCheck(ClassFacts facts, List<GradedWork> works) {
        this.facts = facts;
        exported = facts.exported();
        mayHaveUnknownGroups = works.stream().map(GradedWork::record).anyMatch(this::mayBeAGroups);
        strangers = works.stream().map(GradedWork::record).filter(this::mayBeAMembers)
                .map(record -> record.student().id()).toList();
    }

    List<Flag> flagsOn(StudentRecord record) {
        String id = record.student().id();
        if (record.upload().isEmpty()) {
            return flagsOnMissingWork();
        } else if (facts.members().isStranger(id)) {
            return List.of(NOT_ON_THE_ROSTER);
        }
        Optional<String> newTeam = facts.newTeamOf(record.student(), Optional.ofNullable(exported.get(id)));
        if (newTeam.isPresent()) {
            return List.of(Flag.Kind.WHOSE.because("this is the work of " + record.student().team()
                    + ", and they are now in " + newTeam.get() + ". Grade a fresh download"));
        } else if (namesAgree(record)) {
            return List.of();
        }
        return List.of(Flag.Kind.WHOSE.because("the download calls " + id + " '" + entryOf(record).owner()
                + "', and the roster '" + record.student().name() + "'"
                + (mayBeAGroups(record) ? ". If it is a group's work, give --teams" : "")));
    }

    /** Nobody can be said to have handed in nothing while there is work that may be theirs. */
    private List<Flag> flagsOnMissingWork() {
        if (mayHaveUnknownGroups) {
            return List.of(Flag.Kind.WHOSE.because(
                    "an upload may be a group's, and they may be in that group. If so, give --teams"));
        }
        return strangers.isEmpty() ? List.of() : List.of(Flag.Kind.WHOSE.because("nothing has their id, but the work"
                + " of " + Names.listed(strangers) + " may be theirs. Settle that first"));
    }

    private boolean mayBeAMembers(StudentRecord record) {
        return facts.members().isStranger(record.student().id()) && !Decider.isAccepted(NOT_ON_THE_ROSTER, record);
    }

    private boolean namesAgree(StudentRecord record) {
        Student student = record.student();
        SiteEntry entry = entryOf(record);
        Roster.Member member = exported.get(student.id());
        if (!student.team().isEmpty()) {
            return true;
        } else if (member != null && entry.courseSite().equals(facts.export().map(Export::site))) {
            Export export = facts.export().orElseThrow();
            return export.site().isOwner(entry.owner(), member, export.roster());
        }
        return Names.mayAgree(entry.owner(), student.name());
    }

    /** A site may put a group's name before the id of one member. The others then seem to have handed in nothing. */
    private boolean mayBeAGroups(StudentRecord record) {
        SiteEntry entry = entryOf(record);
        return entry.courseSite().filter(CourseSite::gradesAGroupAsOne).isPresent() && !namesAgree(record)
                && facts.members().students().stream().noneMatch(other -> Names.areSame(other.name(), entry.owner()));
    }

    private static SiteEntry entryOf(StudentRecord record) {
        return record.upload().map(upload -> upload.origin().entry()).orElse(SiteEntry.NONE);
    }
}
