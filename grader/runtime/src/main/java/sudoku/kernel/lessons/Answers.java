package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.methods.CellDomains;

/** What the checks of several lessons need to work out their right answers. */
final class Answers {
    private Answers() {
    }

    /** A copy of the board, as the solver leaves it. */
    static Board after(Solver solver, Board board) {
        Board copy = board.copy();
        solver.solve(copy);
        return copy;
    }

    static Unit boxOf(Board board, Cell cell) {
        // A cell's units are its row, its column and its box.
        return board.unitsOf(cell).get(2);
    }

    /** Those of the cells that are empty, and have the digit as a candidate. */
    static List<Cell> placesFor(Board board, List<Cell> cells, int digit) {
        return cells.stream()
                .filter(cell -> board.isEmpty(cell) && CellDomains.candidates(board, cell).contains(digit))
                .toList();
    }

    /** Those of the digits that pass the test. */
    static DigitSet digitsWhere(DigitSet digits, IntPredicate test) {
        DigitSet passing = DigitSet.of();
        for (int digit : digits) {
            if (test.test(digit)) {
                passing = passing.with(digit);
            }
        }
        return passing;
    }

    /** Every set of the digits up to this one, in the order {}, {1}, {2}, {1, 2}, {3} and so on. */
    static List<DigitSet> setsUpTo(int last) {
        List<DigitSet> sets = new ArrayList<>();
        sets.add(DigitSet.of());
        for (int digit = 1; digit <= last; digit++) {
            for (DigitSet earlier : List.copyOf(sets)) {
                sets.add(earlier.with(digit));
            }
        }
        return sets;
    }
}
