package sudoku.grader.kinds.sudoku.method;

import java.util.List;
import sudoku.Board;
import sudoku.Move;
import sudoku.fast.FastSolver;
import sudoku.grader.kinds.sudoku.attempts.BoardAttempt;
import sudoku.runtime.child.Attempt;

/** The board that a solver left on a probe, both as lines. */
record ProbeResult(String probe, String board, BoardAttempt attempt) {
    static ProbeResult of(String probe, BoardAttempt attempt) {
        Board board = Board.parse(probe);
        try {
            for (Move move : attempt.standing()) {
                board.place(move.cell(), move.digit());
            }
        } catch (IllegalArgumentException noRealBoardDidThis) {
            return new ProbeResult(probe, probe, BoardAttempt.endedBy(Attempt.End.LOST));
        }
        return new ProbeResult(probe, board.toLine(), attempt);
    }

    /**
     * Whether it came back by itself, even if late. If not, a wrong digit may be a guess that it would have retracted.
     */
    boolean returned() {
        return attempt.returned() || attempt.end() == Attempt.End.RETURNED_LATE;
    }

    /** Whether it would have gone on for as long as it was let. */
    boolean wasEndless() {
        return switch (attempt.end()) {
            case TIMEOUT, ASLEEP, OUT_OF_MEMORY -> true;
            default -> attempt.fault().isStackOverflow();
        };
    }

    boolean isUntouched() {
        return board.equals(probe);
    }

    /** Whether its digits leave the board with no solution. */
    boolean isWrong() {
        return new FastSolver().solutions(board, 1).count() == 0;
    }

    /** This holds however it ended: a search that exits or throws on a full board has still searched. */
    boolean isSolved() {
        return !board.contains(".") && !isWrong();
    }

    /** Whether it left just the board at which these singles stall. */
    boolean stopsAs(List<Skill> singles) {
        return board.equals(SingleSkills.stall(probe, singles));
    }

    /** Whether it placed a digit that singles cannot. */
    boolean isPastSingles() {
        // As a regular expression, the board's dots for empty cells match any digit.
        return !SingleSkills.stall(probe, SingleSkills.ALL).matches(board);
    }
}
