package sudoku.grader.kinds;

import sudoku.grader.grade.Finding;
import sudoku.runtime.child.Outcome;

/**
 * Why an attempt did not return: it threw, ran out of time or memory, or was stopped.
 *
 * @param detail a sentence for its line of the score
 */
public record JudgedFailure(Outcome outcome, String detail, Finding finding) {
}
