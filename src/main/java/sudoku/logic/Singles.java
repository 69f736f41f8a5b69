package sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;

/** The two singles of the report, on pencil marks that other techniques may have thinned. */
final class Singles {
    private Singles() {
    }

    static List<Deduction> naked(PencilMarks marks) {
        List<Deduction> found = new ArrayList<>();
        for (Cell cell : marks.board().cells()) {
            if (marks.at(cell).size() == 1) {
                int digit = marks.at(cell).only();
                found.add(new Deduction(Technique.NAKED_SINGLE, cell + " has no candidate but " + digit, List.of(),
                        List.of(new Candidate(cell, digit)), List.of()));
            }
        }
        return found;
    }

    static List<Deduction> hidden(Technique technique, PencilMarks marks, List<Unit> units) {
        List<Deduction> found = new ArrayList<>();
        for (Unit unit : units) {
            for (int digit : withOnePlace(marks, unit)) {
                found.add(new Deduction(technique, unit + " has one place left for " + digit, List.of(unit),
                        marks.candidates(unit, digit), List.of()));
            }
        }
        return found;
    }

    private static DigitSet withOnePlace(PencilMarks marks, Unit unit) {
        DigitSet seen = DigitSet.of();
        DigitSet seenAgain = DigitSet.of();
        for (Cell cell : unit) {
            seenAgain = seenAgain.union(seen.intersect(marks.at(cell)));
            seen = seen.union(marks.at(cell));
        }
        return seen.minus(seenAgain);
    }
}
