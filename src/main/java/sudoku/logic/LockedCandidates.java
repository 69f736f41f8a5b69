package sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Unit;

/**
 * If all of one unit's places for a digit lie in a second unit, the digit cannot go anywhere else in the second. That
 * is <i>pointing</i> when the first is a box, and <i>claiming</i> when it is a row or a column.
 */
final class LockedCandidates {
    private LockedCandidates() {
    }

    static List<Deduction> find(Technique technique, PencilMarks marks) {
        Board board = marks.board();
        List<Deduction> found = new ArrayList<>();
        for (Unit unit : board.units()) {
            if ((unit.kind() == Unit.Kind.BOX) == (technique == Technique.POINTING)) {
                for (int digit : board.digits()) {
                    lockedIn(technique, marks, unit, digit).ifPresent(found::add);
                }
            }
        }
        return found;
    }

    private static Optional<Deduction> lockedIn(Technique technique, PencilMarks marks, Unit unit, int digit) {
        List<Cell> places = marks.places(unit, digit);
        if (places.size() < 2 || places.size() > marks.board().boxSize()) {
            return Optional.empty();
        }
        for (Unit other : marks.board().unitsOf(places.get(0))) {
            if (other != unit && other.cells().containsAll(places)) {
                List<Cell> elsewhere = marks.places(other, digit);
                elsewhere.removeAll(places);
                if (!elsewhere.isEmpty()) {
                    return Optional.of(new Deduction(technique, unit + " has places for " + digit + " only in " + other,
                            List.of(unit, other), marks.candidates(places, digit), marks.candidates(elsewhere, digit)));
                }
            }
        }
        return Optional.empty();
    }
}
