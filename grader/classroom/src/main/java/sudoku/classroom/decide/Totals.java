package sudoku.classroom.decide;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.classroom.marking.Adjustment;
import sudoku.classroom.marking.MarksSheet;
import sudoku.classroom.record.EntryTarget;
import sudoku.classroom.record.StudentRecord;
import sudoku.classroom.roster.Roster;
import sudoku.grader.assignment.LatePolicy;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.results.HandMark;
import sudoku.grader.results.Lateness;
import sudoku.grader.results.StudentResult;
import sudoku.grader.results.StudentStanding;
import sudoku.grader.submission.Student;

/** Adds a student's marks by hand, lateness and adjustments to what their code earned. */
final class Totals {
    private final ClassFacts facts;
    private final Optional<LatePolicy> latePolicy;
    private final boolean siteTellsLateness;
    private final UploadTimes times;

    Totals(ClassFacts facts) {
        this.facts = facts;
        latePolicy = facts.assignment().marking().latePolicy();
        siteTellsLateness = facts.siteTellsLateness();
        times = new UploadTimes(facts);
    }

    StudentResult resultOf(GradedWork work) {
        StudentRecord record = work.record();
        Student student = record.student();
        List<HandMark> marks = facts.entries().marks().of(student.id());
        Lateness lateness = facts.entries().lateness().of(student.id(), times.latenessOf(record));
        List<Adjustment> adjustments = facts.entries().adjustmentsOf(student.id()).stream()
                .filter(adjustment -> !record.isForAnotherAttempt(adjustment.entry())).toList();

        Grade grade = work.result().grade().with(marks.stream().map(HandMark::toCredit).toList());
        grade = grade.with(penaltyFor(lateness, grade)).with(creditsFor(adjustments));

        List<Flag> flags = new ArrayList<>(times.doubtsOn(record));
        flags.addAll(outdatedAdjustments(record, grade.worth()));
        flags.addAll(outdatedMarksAndLateness(record, marks));
        if (record.upload().isPresent()) {
            student = student.with(lateness.isLate() ? Student.Status.LATE : Student.Status.HANDED_IN);
            flags.addAll(unknownLateness(lateness));
        }
        Optional<String> excusal = adjustments.stream().filter(adjustment -> adjustment.points().isEmpty())
                .map(Adjustment::reason).findFirst();
        Roster.Member listed = facts.members().listed().get(student.id());
        return new StudentResult(student, work.result().repairs(), grade.flagged(flags), new StudentStanding(
                listed == null ? "" : listed.email(), lateness, marks, List.of(), excusal, Optional.empty()));
    }

    /** It takes no more than was earned, so that the lines of the score add up. */
    private List<Credit> penaltyFor(Lateness lateness, Grade earned) {
        Duration late = lateness.pastExtension().orElse(Duration.ZERO);
        if (latePolicy.isEmpty() || late.isZero()) {
            return List.of();
        }
        double cost = Math.min(earned.score(), latePolicy.get().costOf(late, earned.worth()));
        return List.of(new Credit(Credit.Reason.LATENESS, "lateness", -Points.rounded(cost), 0,
                latePolicy.get().explain(late, earned.worth())));
    }

    private static List<Credit> creditsFor(List<Adjustment> adjustments) {
        return adjustments.stream().filter(adjustment -> adjustment.points().isPresent())
                .map(adjustment -> new Credit(Credit.Reason.ADJUSTMENT, "adjustment", adjustment.points().getAsDouble(),
                        0, adjustment.reason())).toList();
    }

    private List<Flag> unknownLateness(Lateness lateness) {
        if (latePolicy.isEmpty() || lateness.by().isPresent()) {
            return List.of();
        } else if (lateness.reported()) {
            return List.of(Flag.Kind.LATENESS.because("it was late, and the download does not say by how much"));
        }
        return !siteTellsLateness ? List.of()
                : List.of(Flag.Kind.LATENESS.because("it is not known when this upload was handed in"));
    }

    private List<Flag> outdatedAdjustments(StudentRecord record, double maximum) {
        List<Flag> flags = new ArrayList<>();
        for (Adjustment adjustment : facts.entries().adjustmentsOf(record.student().id())) {
            EntryTarget target = record.entries().get(adjustment.entry());
            if (record.isForAnotherAttempt(adjustment.entry())) {
                flags.add(Flag.Kind.OUTDATED_ENTRY.because(adjustment.entry()
                        + " was entered before this upload came, and is left out of the score"));
            } else if (adjustment.points().orElse(0) != 0 && target != null && target.maximum() != maximum) {
                flags.add(Flag.Kind.OUTDATED_ENTRY.because(adjustment.entry() + " was entered when the maximum was "
                        + Points.text(target.maximum()) + ", not " + Points.text(maximum) + ", and still counts"));
            }
        }
        return flags;
    }

    private List<Flag> outdatedMarksAndLateness(StudentRecord record, List<HandMark> marks) {
        List<Flag> flags = new ArrayList<>();
        for (HandMark mark : marks) {
            EntryTarget target = mark.points().isEmpty() ? null : record.entries().get(MarksSheet.entryOf(mark));
            if (target != null && (target.attempt() != record.attempt() || target.batch() != record.batch())) {
                String latest = target.batch() == record.batch() ? "this upload" : "their files in the folder numbered "
                        + record.batch();
                flags.add(Flag.Kind.OUTDATED_ENTRY.because("the mark for " + mark.part().name()
                        + " was entered before " + latest + " came, and still counts"));
            }
        }
        if (facts.entries().lateness().entryOf(record.student().id()).filter(record::isForAnotherAttempt).isPresent()) {
            flags.add(Flag.Kind.OUTDATED_ENTRY.because("late_by was entered before this upload came,"
                    + " and still counts"));
        }
        return flags;
    }
}
