package sudoku.grader.judge;

import java.util.Optional;
import sudoku.grader.assignment.Problem;
import sudoku.grader.recognise.Recall;
import sudoku.grader.run.child.Attempt;

/**
 * What a program did with one problem, and with the boards that put that to the test.
 *
 * @param attempt absent for a count, if the program has no counter
 * @param getsFurther whether it places more digits when it is run again on the board where it stopped
 */
public record PuzzleEvidence(Problem problem, Optional<Attempt> attempt, Recall recall, boolean getsFurther) { }
