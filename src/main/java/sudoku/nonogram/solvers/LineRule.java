package sudoku.nonogram.solvers;

import java.util.Optional;
import sudoku.nonogram.Clue;
import sudoku.nonogram.Marks;

/** Deduces marks in one line, from its clue and the marks that it has. A <i>placement</i> is a way to lay the runs. */
@FunctionalInterface
public interface LineRule {
    /**
     * Lays the runs as far left as the marks let them go, and as far right. A cell that is in the same run both times
     * is filled, and one in the same gap is empty. This misses some marks, such as those of clue 1 1 on {@code ??#??}.
     */
    LineRule OVERLAP = (clue, known) -> new Placements(clue, known).overlap();

    /**
     * Finds every mark that all placements agree on, so no rule on one line can find more. Its time grows with the
     * number of cells times the number of runs, and not with the number of placements.
     */
    LineRule COMPLETE = (clue, known) -> new Placements(clue, known).agreement();

    /** The known marks with all that it can add to them; or nothing, if no placement fits them. */
    Optional<Marks> apply(Clue clue, Marks known);
}
