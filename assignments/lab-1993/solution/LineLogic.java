import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.nonogram.Clue;
import sudoku.nonogram.Mark;
import sudoku.nonogram.Marks;

/** Settles a cell if one of its two marks leaves the line with no placement. */
record LineLogic(Clue clue, Marks known) {
    /** The line with all the marks that follow; or nothing, if it has no placement. */
    Optional<Marks> settle() {
        if (!hasAPlacement(known)) {
            return Optional.empty();
        }
        List<Mark> marks = new ArrayList<>(known);
        for (int cell = 0; cell < known.size(); cell++) {
            if (known.get(cell) == Mark.UNKNOWN && !hasAPlacement(known.with(cell, Mark.EMPTY))) {
                marks.set(cell, Mark.FILLED);
            } else if (known.get(cell) == Mark.UNKNOWN && !hasAPlacement(known.with(cell, Mark.FILLED))) {
                marks.set(cell, Mark.EMPTY);
            }
        }
        return Optional.of(Marks.of(marks));
    }

    /** Reads the line beside the clue's pattern, such as .##.#. for 2 1, in which each dot may repeat. */
    private boolean hasAPlacement(Marks line) {
        List<Mark> pattern = new ArrayList<>(List.of(Mark.EMPTY));
        clue.runs().forEach(run -> pattern.addAll(Marks.parse("#".repeat(run) + ".")));
        // The places in the pattern that the cells so far can have led to.
        boolean[] reached = new boolean[pattern.size()];
        reached[0] = true;
        for (Mark mark : line) {
            for (int place = pattern.size() - 1; place >= 0; place--) {
                Mark wanted = pattern.get(place);
                reached[place] = (mark == Mark.UNKNOWN || mark == wanted)
                        && (place > 0 && reached[place - 1] || wanted == Mark.EMPTY && reached[place]);
            }
        }
        return reached[pattern.size() - 1] || pattern.size() > 1 && reached[pattern.size() - 2];
    }
}
