// check shows: do not count

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;
import sudoku.Unit;

/** Counts a digit's places in the whole map, and not just in the unit. */
public class Propagator implements Solver {
    static Map<Cell, DigitSet> domains(Board board) {
        Map<Cell, DigitSet> domains = new HashMap<>();
        for (Cell cell : board.emptyCells()) {
            domains.put(cell, board.digits().minus(board.digitsIn(board.peers(cell))));
        }
        return domains;
    }

    static boolean narrowHiddenPairs(Map<Cell, DigitSet> domains, Unit unit) {
        boolean changed = false;
        for (int high = 2; high <= unit.cells().size(); high++) {
            List<Cell> places = places(domains, domains.keySet(), high); // The mistake
            for (int low = 1; low < high; low++) {
                if (places.size() == 2 && places.equals(places(domains, domains.keySet(), low))) {
                    DigitSet pair = DigitSet.of(low, high);
                    for (Cell cell : places) {
                        changed |= !domains.put(cell, pair).equals(pair);
                    }
                }
            }
        }
        return changed;
    }

    @Override
    public void solve(Board board) {
        Map<Cell, DigitSet> domains = domains(board);
        boolean progress = true;
        while (progress) {
            progress = false;
            for (Unit unit : board.units()) {
                progress |= placeASingle(board, domains, unit);
                progress |= narrowHiddenPairs(domains, unit);
            }
        }
    }

    private static boolean placeASingle(Board board, Map<Cell, DigitSet> domains, Unit unit) {
        for (int digit : board.digits()) {
            List<Cell> places = places(domains, unit.cells(), digit);
            for (Cell cell : places) {
                if (places.size() == 1 || domains.get(cell).size() == 1) {
                    board.place(cell, digit);
                    domains.remove(cell);
                    for (Cell peer : board.peers(cell)) {
                        domains.computeIfPresent(peer, (same, candidates) -> candidates.without(digit));
                    }
                    return true;
                }
            }
        }
        return false;
    }

    private static List<Cell> places(Map<Cell, DigitSet> domains, Collection<Cell> cells, int digit) {
        return cells.stream().filter(cell -> domains.getOrDefault(cell, DigitSet.of()).contains(digit)).toList();
    }
}
