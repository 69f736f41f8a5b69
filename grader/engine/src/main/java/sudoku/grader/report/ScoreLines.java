package sudoku.grader.report;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.Verdict;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.report.Feedback.ScoreLine;
import sudoku.grader.report.Feedback.Success;
import sudoku.grader.results.StudentResult;

/**
 * Makes the lines that add up to a student's score: one for each puzzle, each task, and each other source of points.
 */
final class ScoreLines {
    private static final int LONGEST_DETAIL = 60;
    private static final String NO_OUTCOME = "";

    private ScoreLines() {
    }

    static List<ScoreLine> of(StudentResult result) {
        Grade grade = result.grade();
        List<ScoreLine> lines = new ArrayList<>();
        for (Verdict verdict : grade.verdicts()) {
            lines.add(ofPuzzle(verdict, grade));
        }
        for (TaskResult task : grade.tasks()) {
            lines.add(ofTask(task));
        }
        for (Credit credit : grade.credits()) {
            lines.add(ofCredit(credit, result.unmarked()));
        }
        return lines;
    }

    private static ScoreLine ofPuzzle(Verdict verdict, Grade grade) {
        String name = verdict.hidden() ? verdict.puzzle() + " (hidden)" : verdict.puzzle();
        boolean showsDetail = verdict.cost().isPresent() || grade.ran() && verdict.detail().length() <= LONGEST_DETAIL;
        String detail = showsDetail ? TerminalText.of(verdict.detail()) : "";
        if (verdict.credited() && !verdict.hidden()) {
            detail = withSteps(detail, verdict.work());
        }
        Success success = Success.FAILED;
        if (verdict.credited()) {
            success = verdict.isFull() ? Success.FULL : Success.SHORT_OF_A_TARGET;
        }
        String points = Points.outOf(verdict.points(), verdict.worth());
        return new ScoreLine(name, verdict.outcome().toString(), success, points, detail);
    }

    private static ScoreLine ofTask(TaskResult task) {
        String detail = task.hidden() ? task.detail() : withSteps(task.detail(), task.work());
        Success success = task.passed() ? Success.FULL : Success.FAILED;
        return new ScoreLine(task.name(), NO_OUTCOME, success, Points.outOf(task.points(), task.worth()), detail);
    }

    private static ScoreLine ofCredit(Credit credit, List<String> unmarked) {
        boolean awaitsMark = credit.reason() == Credit.Reason.BY_HAND && unmarked.contains(credit.name());
        String points;
        if (credit.isOutsideTheMaximum()) {
            points = Points.text(credit.points());
        } else if (awaitsMark) {
            points = "– of " + Points.text(credit.worth());
        } else {
            points = Points.outOf(credit.points(), credit.worth());
        }
        String detail = awaitsMark ? "Not marked yet." : TerminalText.of(credit.detail());
        return new ScoreLine(credit.name(), NO_OUTCOME, successOf(credit), points, detail);
    }

    private static Success successOf(Credit credit) {
        if (credit.points() >= credit.worth()) {
            return Success.FULL;
        }
        return credit.reason() == Credit.Reason.BY_HAND ? Success.PARTIAL_MARK : Success.FAILED;
    }

    /** Never use this for a hidden part: a program could spell out the puzzle in the number of steps that it takes. */
    private static String withSteps(String detail, OptionalLong steps) {
        if (steps.isEmpty()) {
            return detail;
        }
        return (detail + " " + WorkBudget.inWords(steps.getAsLong()) + ".").strip();
    }
}
