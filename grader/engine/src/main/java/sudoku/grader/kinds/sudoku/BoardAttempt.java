package sudoku.grader.kinds.sudoku;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import sudoku.Move;
import sudoku.runtime.board.BoardCaller;
import sudoku.runtime.board.Moves;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Fault;

/**
 * An attempt on a board, with its answer read.
 *
 * @param count what a counter returned; empty for a solver
 */
record BoardAttempt(Attempt plain, String count, Moves moves) {
    /** Reads what a {@link BoardCaller} answered. */
    static BoardAttempt of(Attempt attempt) {
        String[] parts = attempt.answer().split(" ", 2);
        try {
            return new BoardAttempt(attempt, parts[0], parts.length == 1 ? Moves.NONE : Moves.parse(parts[1]));
        } catch (IOException noRealBoardDidThis) {
            return endedBy(Attempt.End.LOST);
        }
    }

    static BoardAttempt endedBy(Attempt.End end) {
        return new BoardAttempt(Attempt.endedBy(end), "", Moves.NONE);
    }

    Attempt.End end() {
        return plain.end();
    }

    boolean returned() {
        return plain.returned();
    }

    Fault fault() {
        return plain.fault();
    }

    Duration cpuTime() {
        return plain.cpuTime();
    }

    /** Roughly how much processor time had passed at the last change to the board. */
    Duration lastMoveAt() {
        return plain.lastProgressAt();
    }

    List<Move> standing() {
        return moves.standing();
    }
}
