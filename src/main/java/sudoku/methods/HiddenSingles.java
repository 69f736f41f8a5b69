package sudoku.methods;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Idea;
import sudoku.Unit;
import sudoku.Uses;

/**
 * {@link CellDomains}, and one rule more: a candidate that occurs in just one cell of a unit is settled there, whatever
 * other candidates hide it. The report calls this the candidate count check.
 */
@Uses({Idea.CELL_DOMAINS, Idea.HIDDEN_SINGLES})
public final class HiddenSingles extends DeducingMethod {
    private final Set<Unit.Kind> kinds;

    /** Looks for hidden singles in rows, columns and boxes. */
    public HiddenSingles() {
        this(Set.of(Unit.Kind.values()));
    }

    /** Looks for hidden singles in these kinds of unit alone. Naked singles are always used. */
    public HiddenSingles(Set<Unit.Kind> kinds) {
        this.kinds = Set.copyOf(kinds);
    }

    @Override
    Domains domains(Board board) {
        return new CellDomains.SetPerCell(board);
    }

    @Override
    void deduce(Board board, Domains domains, CycleLog log) {
        CellDomains.findNakedSingles(board, domains, log);
        for (Unit unit : board.units()) {
            if (kinds.contains(unit.kind())) {
                findHiddenSingles(board, unit, domains, log);
            }
        }
    }

    private static void findHiddenSingles(Board board, Unit unit, Domains domains, CycleLog log) {
        List<Cell> empty = unit.cells().stream().filter(board::isEmpty).toList();
        for (int digit : UnitDomains.lacking(board, unit)) {
            List<Cell> places = empty.stream().filter(cell -> domains.candidates(cell).contains(digit)).toList();
            if (places.isEmpty()) {
                log.add(Contradiction.noPlace(unit, digit));
            } else if (places.size() == 1) {
                Cell cell = places.get(0);
                log.add(new Step(Rule.HIDDEN_SINGLE, cell, digit, domains.candidates(cell), Optional.of(unit)));
            }
        }
    }
}
