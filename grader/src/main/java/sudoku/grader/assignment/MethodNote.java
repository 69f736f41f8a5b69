package sudoku.grader.assignment;

import java.util.Set;
import sudoku.Idea;

/** A footnote to every row of the summary table that has this method. */
public record MethodNote(Set<Idea> method, String text) {
    public MethodNote {
        method = Set.copyOf(method);
    }
}
