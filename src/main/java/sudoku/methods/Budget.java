package sudoku.methods;

import java.util.List;
import java.util.Optional;
import sudoku.Board;
import sudoku.Cell;

/** A limit on guessing, and the bookkeeping that turns a bout of guessing into a {@link Run}. */
record Budget(long limit) {
    Budget {
        if (limit < 1) {
            throw new IllegalArgumentException("A budget must allow at least one guess, but this is " + limit + ".");
        }
    }

    /** Tries to fill the cells. If it fails, it leaves them empty. */
    @FunctionalInterface
    interface Guesser {
        boolean fill(Board board, List<Cell> cells, Guesses guesses);
    }

    /** The guesses of one run. */
    static final class Guesses {
        private final long limit;
        private long made;
        private boolean refused;

        private Guesses(long limit) {
            this.limit = limit;
        }

        /** Counts one more guess, and says whether the budget allows it. */
        boolean take() {
            refused = made == limit;
            if (!refused) {
                made++;
            }
            return !refused;
        }
    }

    Run spendOn(Board board, Guesser guesser) {
        Optional<Contradiction> clash = Contradiction.clashOn(board);
        if (clash.isPresent()) {
            return Run.contradicted(board, clash.get(), List.of(), 0);
        }
        List<Cell> cells = List.copyOf(board.emptyCells());
        Guesses guesses = new Guesses(limit);
        if (cells.isEmpty() || guesser.fill(board, cells, guesses)) {
            return Run.ended(board, Ending.SOLVED, List.of(), guesses.made);
        }
        if (guesses.refused) {
            return Run.ended(board, Ending.OUT_OF_BUDGET, List.of(), guesses.made);
        }
        return Run.contradicted(board, Contradiction.everyGuessFails(cells), List.of(), guesses.made);
    }
}
