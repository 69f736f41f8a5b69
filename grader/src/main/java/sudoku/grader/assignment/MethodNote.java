package sudoku.grader.assignment;

import java.util.Set;
import sudoku.Idea;

/** A footnote to every row of the summary table that has this method, for the table in each language. */
public record MethodNote(Set<Idea> method, String text, String japanese) {
    public MethodNote {
        method = Set.copyOf(method);
    }
}
