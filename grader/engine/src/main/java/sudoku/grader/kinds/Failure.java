package sudoku.grader.kinds;

import sudoku.grader.grade.Finding;
import sudoku.runtime.child.Outcome;

/** Why a program did not return: its outcome, a sentence for its line of the score, and what to fix. */
public record Failure(Outcome outcome, String detail, Finding finding) {
}
