package sudoku.grader.kinds.sudoku;

import sudoku.Board;
import sudoku.fast.FastSolver;
import sudoku.runtime.child.Attempt;

/** The board that a solver left on a probe, both as lines. */
record ProbeResult(String probe, String board, BoardAttempt attempt) {
    static ProbeResult of(String probe, BoardAttempt attempt) {
        Board board = Board.parse(probe);
        try {
            attempt.standing().forEach(move -> board.place(move.cell(), move.digit()));
        } catch (IllegalArgumentException noRealBoardDidThis) {
            return new ProbeResult(probe, probe, BoardAttempt.endedBy(Attempt.End.LOST));
        }
        return new ProbeResult(probe, board.toLine(), attempt);
    }

    /** Unless it came back by itself, a wrong digit may be a guess that it would have retracted. */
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

    boolean isWrong() {
        return new FastSolver().solutions(board, 1).count() == 0;
    }

    /** However it ended: a search that exits or throws on a full board has still searched. */
    boolean isSolved() {
        return !board.contains(".") && !isWrong();
    }

    boolean isPastSingles() {
        return !SingleSkills.stall(probe, SingleSkills.ALL).matches(board);
    }
}
