import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;
import sudoku.Unit;

/** Singles and hidden pairs, on domains that are kept from one pass to the next. */
public class Propagator implements Solver {
    static Map<Cell, DigitSet> domains(Board board) {
        Map<Cell, DigitSet> domains = new LinkedHashMap<>();
        for (Cell cell : board.emptyCells()) {
            domains.put(cell, board.digits().minus(board.digitsIn(board.peers(cell))));
        }
        return domains;
    }

    static boolean narrowHiddenPairs(Map<Cell, DigitSet> domains, Unit unit) {
        return narrowHidden(2, domains, unit);
    }

    @Override
    public void solve(Board board) {
        Map<Cell, DigitSet> domains = domains(board);
        boolean progress = true;
        while (progress) {
            progress = placeNakedSingles(board, domains);
            for (Unit unit : board.units()) {
                // Narrowing a hidden single makes it naked, and the next pass places it.
                progress |= narrowHidden(1, domains, unit);
                progress |= narrowHiddenPairs(domains, unit);
            }
        }
    }

    /** Where so many digits have the very same places, and as many of them, those cells can hold nothing else. */
    private static boolean narrowHidden(int howMany, Map<Cell, DigitSet> domains, Unit unit) {
        Map<List<Cell>, DigitSet> digitsByPlaces = new HashMap<>();
        for (int digit = 1; digit <= unit.cells().size(); digit++) {
            digitsByPlaces.merge(places(domains, unit, digit), DigitSet.of(digit), DigitSet::union);
        }
        boolean changed = false;
        for (Map.Entry<List<Cell>, DigitSet> group : digitsByPlaces.entrySet()) {
            if (group.getKey().size() == howMany && group.getValue().size() == howMany) {
                for (Cell cell : group.getKey()) {
                    changed |= !domains.put(cell, group.getValue()).equals(group.getValue());
                }
            }
        }
        return changed;
    }

    private static List<Cell> places(Map<Cell, DigitSet> domains, Unit unit, int digit) {
        List<Cell> places = new ArrayList<>();
        for (Cell cell : unit) {
            if (domains.containsKey(cell) && domains.get(cell).contains(digit)) {
                places.add(cell);
            }
        }
        return places;
    }

    private static boolean placeNakedSingles(Board board, Map<Cell, DigitSet> domains) {
        boolean progress = false;
        for (Cell cell : List.copyOf(domains.keySet())) {
            if (domains.get(cell).size() == 1) {
                int digit = domains.remove(cell).only();
                board.place(cell, digit, "its last candidate");
                for (Cell peer : board.peers(cell)) {
                    domains.computeIfPresent(peer, (same, candidates) -> candidates.without(digit));
                }
                progress = true;
            }
        }
        return progress;
    }
}
