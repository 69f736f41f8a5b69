package sudoku.grader.kinds.sudoku.method;

import java.util.Optional;
import sudoku.Board;
import sudoku.grader.kinds.ProblemRun;
import sudoku.grader.kinds.sudoku.attempts.BoardAttempt;
import sudoku.grader.kinds.sudoku.attempts.BoardProgram;
import sudoku.grader.kinds.sudoku.puzzles.SudokuCase;
import sudoku.runtime.board.BoardVerdict;
import sudoku.runtime.child.Outcome;

/**
 * A solver's run on one problem, and what came of asking it more about that board.
 *
 * @param verdict on its board or its count, if it returned
 * @param getsFurther whether it places more digits when it is run again on the board that it left
 */
public record WatchedBoard(ProblemRun run, BoardAttempt attempt, Optional<BoardVerdict> verdict, ByHeart byHeart,
        boolean getsFurther) {
    /** Judges the attempt, and runs the program again where that can show more. */
    public static WatchedBoard of(ProblemRun run, BoardAttempt attempt, BoardProgram program, Observation seen) {
        if (!attempt.returned()) {
            return new WatchedBoard(run, attempt, Optional.empty(), ByHeart.NO, false);
        }
        SudokuCase puzzle = (SudokuCase) run.problem().puzzle();
        BoardVerdict verdict = attempt.verdictOn(puzzle);
        ByHeart byHeart = ByHeart.NO;
        if (verdict.outcome() == Outcome.SOLVED) {
            byHeart = new ByHeartCheck(program, seen).of(run.problem(), attempt);
        }
        Board left = BoardVerdict.boardOf(puzzle.puzzle(), attempt.standing());
        // It is asked again only if it stopped short of a single that it is known to find.
        boolean stoppedShort = !puzzle.isCount() && attempt.leftADigit() && seen.hasAStepOn(left);
        boolean getsFurther = stoppedShort && program.solve(left.toLine()).leftADigit();
        return new WatchedBoard(run, attempt, Optional.of(verdict), byHeart, getsFurther);
    }

    /** What it was asked. */
    public SudokuCase puzzle() {
        return (SudokuCase) run.problem().puzzle();
    }

    /** The number of the board's rows. */
    public int size() {
        return puzzle().puzzle().size();
    }

    /** A new copy of the board as the solver left it. */
    public Board board() {
        return BoardVerdict.boardOf(puzzle().puzzle(), attempt.standing());
    }

    /** Whether the solver returned, with this outcome. */
    public boolean endedAs(Outcome outcome) {
        return verdict.isPresent() && verdict.get().outcome() == outcome;
    }

    /** Whether the board that it left has a digit that the solution does not. */
    public boolean hasAWrongDigit() {
        // As a regular expression, the board's dots for empty cells match any digit.
        return !puzzle().answer().matches(board().toLine());
    }
}
