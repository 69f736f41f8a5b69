package sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.Cell;
import sudoku.DigitSet;

/**
 * A <i>pivot</i> has two peers, the <i>pincers</i>, with the candidates {x,z} and {y,z}. If its own are {x,y} that is
 * an XY-Wing, and if {x,y,z} an XYZ-Wing. Whichever digit the pivot takes, one of the three cells is z. So z cannot go
 * in a cell that is a peer of all those that have it.
 */
final class Wings {
    private Wings() {
    }

    static List<Deduction> find(Technique technique, int pivotSize, PencilMarks marks) {
        List<Deduction> found = new ArrayList<>();
        for (Cell pivot : marks.board().cells()) {
            if (marks.at(pivot).size() == pivotSize) {
                List<Cell> pincers =
                        marks.board().peers(pivot).stream().filter(peer -> marks.at(peer).size() == 2).toList();
                for (int i = 0; i < pincers.size(); i++) {
                    for (Cell second : pincers.subList(i + 1, pincers.size())) {
                        wing(technique, marks, pivot, pincers.get(i), second).ifPresent(found::add);
                    }
                }
            }
        }
        return found;
    }

    private static Optional<Deduction> wing(Technique technique, PencilMarks marks, Cell pivot, Cell first,
            Cell second) {
        DigitSet shared = marks.at(first).intersect(marks.at(second));
        if (shared.size() != 1 || !marks.at(pivot).union(shared).equals(marks.at(first).union(marks.at(second)))) {
            return Optional.empty();
        }
        int z = shared.only();
        List<Cell> cells = List.of(pivot, first, second);
        List<Cell> holders = marks.places(cells, z);
        List<Cell> victims = marks.places(marks.board().peers(first), z);
        holders.forEach(holder -> victims.retainAll(marks.board().peers(holder)));
        if (victims.isEmpty()) {
            return Optional.empty();
        }
        String grounds = "if " + pivot + " is " + marks.at(first).without(z).only() + " then " + first + " is " + z
                + ", and if it is " + marks.at(second).without(z).only() + " then " + second + " is " + z
                + "; one of " + Phrases.and(holders) + " is " + z + " in any case";
        return Optional.of(new Deduction(technique, grounds, List.of(),
                cells.stream().flatMap(cell -> candidatesOf(marks, cell)).toList(), marks.candidates(victims, z)));
    }

    private static Stream<Candidate> candidatesOf(PencilMarks marks, Cell cell) {
        Stream.Builder<Candidate> candidates = Stream.builder();
        marks.at(cell).forEach(digit -> candidates.add(new Candidate(cell, digit)));
        return candidates.build();
    }
}
