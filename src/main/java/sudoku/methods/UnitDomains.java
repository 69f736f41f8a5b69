package sudoku.methods;

import java.util.HashMap;
import java.util.Map;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Idea;
import sudoku.Unit;
import sudoku.Uses;

/**
 * Each unit keeps the set of digits that it lacks, and a cell's candidates are the intersection of its three sets.
 * Those are the candidates of {@link CellDomains}, so the two methods make the same steps. Only the cost differs:
 * reading a cell's candidates takes three sets, and settling a cell touches three.
 */
@Uses(Idea.UNIT_DOMAINS)
public final class UnitDomains extends DeducingMethod {
    /** The digits that the unit does not hold yet. */
    public static DigitSet lacking(Board board, Unit unit) {
        return board.digits().minus(board.digitsIn(unit));
    }

    @Override
    Domains domains(Board board) {
        return new SetPerUnit(board);
    }

    @Override
    void deduce(Board board, Domains domains, CycleLog log) {
        CellDomains.findNakedSingles(board, domains, log);
    }

    private static final class SetPerUnit implements Domains {
        private final Board board;
        private final Map<Unit, DigitSet> sets = new HashMap<>();

        SetPerUnit(Board board) {
            this.board = board;
            board.units().forEach(unit -> sets.put(unit, lacking(board, unit)));
        }

        @Override
        public DigitSet candidates(Cell cell) {
            DigitSet candidates = board.digits();
            for (Unit unit : board.unitsOf(cell)) {
                candidates = candidates.intersect(sets.get(unit));
            }
            return candidates;
        }

        @Override
        public void settle(Cell cell, int digit) {
            for (Unit unit : board.unitsOf(cell)) {
                sets.put(unit, sets.get(unit).without(digit));
            }
        }
    }
}
