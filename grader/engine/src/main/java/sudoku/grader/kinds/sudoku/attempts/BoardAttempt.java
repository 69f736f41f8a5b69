package sudoku.grader.kinds.sudoku.attempts;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import sudoku.Board;
import sudoku.Move;
import sudoku.grader.kinds.sudoku.puzzles.SudokuCase;
import sudoku.runtime.board.BoardCaller;
import sudoku.runtime.board.BoardVerdict;
import sudoku.runtime.board.Moves;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Fault;
import sudoku.runtime.child.Outcome;

/**
 * An attempt on a board, with its answer read.
 *
 * @param plain the attempt as the child reported it
 * @param count what a counter returned; empty for a solver
 */
public record BoardAttempt(Attempt plain, String count, Moves moves) {
    /** Reads what a {@link BoardCaller} answered: any count, then a space and the moves. */
    public static BoardAttempt of(Attempt attempt) {
        String[] parts = attempt.answer().split(" ", 2);
        try {
            return new BoardAttempt(attempt, parts[0], parts.length == 1 ? Moves.NONE : Moves.parse(parts[1]));
        } catch (IOException noRealBoardDidThis) {
            return endedBy(Attempt.End.LOST);
        }
    }

    /** An attempt that ended so, with no move made. */
    public static BoardAttempt endedBy(Attempt.End end) {
        return new BoardAttempt(Attempt.endedBy(end), "", Moves.NONE);
    }

    /** How it ended. */
    public Attempt.End end() {
        return plain.end();
    }

    /** Whether the solver returned in time. */
    public boolean returned() {
        return plain.returned();
    }

    /** What it threw, or where it was when it was stopped. */
    public Fault fault() {
        return plain.fault();
    }

    /** The processor time that it took. */
    public Duration cpuTime() {
        return plain.cpuTime();
    }

    /** Roughly how much processor time had passed at the last change to the board. */
    public Duration lastMoveAt() {
        return plain.lastProgressAt();
    }

    /** The moves whose digits are still on the board. */
    public List<Move> standing() {
        return moves.standing();
    }

    /** Whether it left any digit on the board. */
    public boolean leftADigit() {
        return !standing().isEmpty();
    }

    /** Judges its board or its count as an answer to this puzzle. It must have returned. */
    public BoardVerdict verdictOn(SudokuCase puzzle) {
        if (!puzzle.isCount()) {
            return BoardVerdict.of(puzzle.puzzle(), Board.parse(puzzle.answer()), standing());
        } else if (count.equals(puzzle.answer())) {
            return new BoardVerdict(Outcome.SOLVED, "");
        }
        return new BoardVerdict(Outcome.WRONG, "Counted " + count + ", not " + puzzle.answer() + ".");
    }
}
