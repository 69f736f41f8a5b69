package sudoku.grader.report;

import java.util.StringJoiner;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.judge.Grade;
import sudoku.grader.judge.Verdict;

/** One student's result as text: the score, then what became of each puzzle. */
public final class Feedback {
    private Feedback() {
    }

    /** The feedback, for a terminal. */
    public static String text(Assignment assignment, Grade grade) {
        StringJoiner text = new StringJoiner("\n");
        text.add("Score: " + grade.score() + " of " + assignment.maxScore() + " (" + assignment.title() + ")");
        if (!grade.ran()) {
            Verdict any = grade.verdicts().get(0);
            return text.add(any.outcome() + ": " + TerminalText.of(any.detail())).toString();
        }
        text.add("Method: " + grade.method());
        for (Verdict verdict : grade.verdicts()) {
            text.add(TerminalText.of(verdict.problem().puzzle() + ": " + verdict.outcome() + ", " + verdict.points()
                    + " of " + verdict.problem().points() + ". " + verdict.detail()).strip());
        }
        grade.flags().forEach(flag -> text.add("Note: " + TerminalText.of(flag)));
        return text.toString();
    }
}
