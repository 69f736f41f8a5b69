package sudoku.logic;

import static sudoku.logic.Phrases.and;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;
import sudoku.logic.Pigeonholes.Crowd;
import sudoku.logic.Pigeonholes.Meaning;

/** Naked subsets, hidden subsets and fish: one argument from {@link Pigeonholes}, with three choices of pigeon. */
record Subsets(Technique technique, int size, PencilMarks marks) {
    /** The pigeons are a unit's cells, and the holes are digits. */
    List<Deduction> naked() {
        List<Deduction> found = new ArrayList<>();
        for (Unit unit : marks.board().units()) {
            for (Crowd crowd : crowds((place, digit) -> new Candidate(cellOf(unit, place), digit))) {
                found.add(deduction(crowd, List.of(unit), "in " + unit + ", " + and(cellsOf(unit, crowd.pigeons()))
                        + " can hold only " + and(crowd.holes()) + ", and use them up"));
            }
        }
        return found;
    }

    /** The pigeons are digits, and the holes are a unit's cells. */
    List<Deduction> hidden() {
        List<Deduction> found = new ArrayList<>();
        for (Unit unit : marks.board().units()) {
            for (Crowd crowd : crowds((digit, place) -> new Candidate(cellOf(unit, place), digit))) {
                found.add(deduction(crowd, List.of(unit), "in " + unit + ", " + and(crowd.pigeons())
                        + " can go only in " + and(cellsOf(unit, crowd.holes())) + ", and fill them"));
            }
        }
        return found;
    }

    /** For one digit, the pigeons are rows and the holes are columns; or the other way round. */
    List<Deduction> fish() {
        List<Deduction> found = new ArrayList<>();
        for (int digit : marks.board().digits()) {
            found.addAll(fish(digit, marks.board().rows(), Unit.Kind.COLUMN));
            found.addAll(fish(digit, marks.board().columns(), Unit.Kind.ROW));
        }
        return found;
    }

    private List<Deduction> fish(int digit, List<Unit> lines, Unit.Kind across) {
        List<Deduction> found = new ArrayList<>();
        for (Crowd crowd : crowds((line, place) -> new Candidate(cellOf(lines.get(line - 1), place), digit))) {
            List<Unit> used = lines.stream().filter(line -> crowd.pigeons().contains(line.number())).toList();
            found.add(deduction(crowd, used, plural(lines.get(0).kind()) + " " + and(crowd.pigeons())
                    + " have places for " + digit + " only in " + plural(across) + " " + and(crowd.holes())
                    + ", and supply the " + digit + " of each"));
        }
        return found;
    }

    private List<Crowd> crowds(Meaning meaning) {
        return new Pigeonholes(marks, meaning).crowdsOf(size);
    }

    private Deduction deduction(Crowd crowd, List<Unit> units, String grounds) {
        return new Deduction(technique, grounds, units, crowd.inside(), crowd.intruders());
    }

    private static Cell cellOf(Unit unit, int place) {
        return unit.cells().get(place - 1);
    }

    private static List<Cell> cellsOf(Unit unit, DigitSet places) {
        List<Cell> cells = new ArrayList<>();
        places.forEach(place -> cells.add(cellOf(unit, place)));
        return cells;
    }

    private static String plural(Unit.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT) + "s";
    }
}
