package sudoku.logic;

import java.util.Optional;
import sudoku.Board;
import sudoku.fast.FastSolver;

/**
 * How hard a puzzle is. It prints as its technique, or as {@code search}, {@code no solution} and so on.
 *
 * <pre>{@code
 * Rating.of(ReportPuzzles.PROBLEM_1.board());    // naked single
 * Rating.of(Board.empty(9));                     // several solutions
 * }</pre>
 *
 * @param hardest for a puzzle that logic solves, the hardest technique that it needs: all the easier ones together
 *        get stuck
 */
public record Rating(Kind kind, Optional<Technique> hardest) {
    /** What it takes to finish a puzzle. */
    public enum Kind {
        /** The board is solved already. */
        NOTHING,
        /** The techniques finish it. */
        LOGIC,
        /** It has one solution, but the techniques get stuck. */
        SEARCH,
        /** It is no fair puzzle, since it has more than one solution. */
        SEVERAL_SOLUTIONS,
        /** It cannot be finished. */
        NO_SOLUTION
    }

    /** Rates the board as it stands, and leaves it so. */
    public static Rating of(Board board) {
        Derivation derivation = new LogicSolver().run(board.copy());
        if (derivation.isSolved()) {
            return new Rating(derivation.hardest().isPresent() ? Kind.LOGIC : Kind.NOTHING, derivation.hardest());
        }
        long solutions = new FastSolver().count(derivation.board(), 2);
        if (solutions == 1) {
            return new Rating(Kind.SEARCH, Optional.empty());
        }
        return new Rating(solutions == 0 ? Kind.NO_SOLUTION : Kind.SEVERAL_SOLUTIONS, Optional.empty());
    }

    @Override
    public String toString() {
        return switch (kind) {
            case NOTHING -> "already solved";
            case LOGIC -> hardest.orElseThrow().toString();
            case SEARCH -> "search";
            case SEVERAL_SOLUTIONS -> "several solutions";
            case NO_SOLUTION -> "no solution";
        };
    }
}
