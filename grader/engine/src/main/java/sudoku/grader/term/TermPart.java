package sudoku.grader.term;

import java.nio.file.Path;
import java.util.List;
import sudoku.grader.gradebook.SavedScore;

/**
 * One folder of results, as a part of the term.
 *
 * @param hasOwnIds whether its ids hold for this assignment alone, as Moodle's do
 */
public record TermPart(Path folder, double weight, List<SavedScore> scores, boolean hasOwnIds) {
    /** The name of its folder, which heads its column. */
    public String name() {
        return folder.toAbsolutePath().normalize().getFileName().toString();
    }
}
