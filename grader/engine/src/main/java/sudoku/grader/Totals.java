package sudoku.grader;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.gradebook.Adjustments;
import sudoku.grader.gradebook.ClassList;
import sudoku.grader.gradebook.LatenessSheet;
import sudoku.grader.gradebook.MarksSheet;
import sudoku.grader.gradebook.OwnerCheck;
import sudoku.grader.gradebook.Teams;
import sudoku.grader.results.HandMark;
import sudoku.grader.results.Lateness;
import sudoku.grader.results.StudentResult;
import sudoku.grader.results.StudentStanding;
import sudoku.grader.store.ClassIndex;
import sudoku.grader.store.ClassSubmissions;
import sudoku.grader.store.Settings;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.Student;

/** Makes a student's result from the grade of their code, their lateness, and the instructor's three sheets. */
final class Totals {
    private static final String LATENESS = "the lateness";

    private final Assignment assignment;
    private final boolean siteTellsLateness;
    private final Adjustments adjustments;
    private final LatenessSheet latenessSheet;
    private final MarksSheet marksSheet;

    /** Reads the sheets, so that any mistake in them stops the run before anyone is graded. */
    Totals(Assignment assignment, Path folder, ClassIndex index) {
        Settings settings = index.settings();
        this.assignment = assignment;
        siteTellsLateness = settings.tellLateness();
        if (assignment.latePolicy().isPresent() && settings.due().isEmpty()
                && settings.sites().stream().anyMatch(Site::givesTimes)) {
            throw new BadInputException("The assignment takes points for lateness, so say when it was due, such as"
                    + " --due 2026-12-01T23:59-05:00.");
        }
        ClassList students = new ClassList(index.everyone(), settings.teams().orElse(Teams.NONE), assignment.decoder());
        adjustments = new Adjustments(folder, students);
        latenessSheet = new LatenessSheet(folder, students);
        marksSheet = new MarksSheet(folder, assignment.byHand(), students);
    }

    boolean hasAdjustmentFor(String id) {
        return !adjustments.of(id).isEmpty();
    }

    /** What the instructor should know of lateness in this class as a whole. */
    Optional<String> noteOnLateness() {
        return assignment.latePolicy().filter(any -> !siteTellsLateness).map(any -> "Nothing says when this work was"
                + " handed in, so only those whose late_by is in lateness.csv lose points for lateness.");
    }

    StudentResult resultOf(ClassSubmissions.HandIn handIn, Grade ofTheCode, ClassSubmissions submissions) {
        Student student = handIn.submission().student();
        boolean missing = student.status() == Student.Status.MISSING;
        Lateness lateness = latenessSheet.of(student.id(), handIn.lateness());
        List<HandMark> marks = marksSheet.of(student.id());
        Grade earned = ofTheCode.with(marks.stream().map(HandMark::toCredit).toList(), handIn.flags());
        Grade grade = earned.with(penaltyFor(lateness, earned).stream().toList(), List.of())
                .with(adjustments.of(student.id()), List.of());
        StudentResult result = StudentResult.of(handIn.submission().by(missing ? student
                : student.with(lateness.isLate() ? Student.Status.LATE : Student.Status.HANDED_IN)), grade)
                .with(new StudentStanding(handIn.email(), lateness, marks, List.of(), adjustments.excuses(student.id()),
                        Optional.empty()));
        if (handIn.isSomeoneElses()) {
            result = result.with(result.standing().heldBecause(OwnerCheck.HOLD));
        }
        if (!missing && !result.standing().excused() && needsItsLateness(lateness)) {
            result = result.held("its lateness is not known", "lateness: " + (lateness.reported()
                    ? "it was late, and the download does not say by how much"
                    : "nothing says when this upload was handed in") + ". Enter late_by in lateness.csv");
        }
        List<String> outdated = submissions.noteGrade(student.id(), Points.outOf(grade.score(), grade.worth()),
                entriesOf(student.id(), marks));
        return outdated.isEmpty() ? result : result.flagged("handed in again: " + String.join(" and ", outdated)
                + " was entered for an earlier upload. Changing that entry, or its comment, ends this flag");
    }

    private boolean needsItsLateness(Lateness lateness) {
        return assignment.latePolicy().isPresent() && lateness.by().isEmpty()
                && (lateness.reported() || siteTellsLateness);
    }

    /** It takes no more than was earned, so that the lines of the score add up. */
    private Optional<Credit> penaltyFor(Lateness lateness, Grade earned) {
        return assignment.latePolicy().flatMap(policy -> lateness.pastExtension().filter(late -> !late.isZero())
                .map(late -> new Credit(Credit.Reason.LATENESS, "lateness",
                        -Points.rounded(Math.min(earned.score(), policy.costOf(late, earned.worth()))), 0,
                        policy.explain(late, earned.worth()))));
    }

    private Map<String, String> entriesOf(String id, List<HandMark> marks) {
        Map<String, String> entries = new HashMap<>();
        marks.stream().filter(mark -> mark.points().isPresent()).forEach(mark -> entries.put(
                "the mark for " + mark.part().name(), mark.points().getAsDouble() + " " + mark.comment()));
        latenessSheet.lateBy(id).ifPresent(time -> entries.put(LATENESS, time + " " + latenessSheet.noteOn(id)));
        return entries;
    }
}
