package sudoku.grader.intake.sources;

import java.util.Optional;
import sudoku.cells.code.SourceFile;

/**
 * A Java file or a notebook that was found in an upload.
 *
 * @param serial the course site's number for the upload that it came in; 0 if there is none
 * @param modified when it was last changed, in milliseconds
 * @param encoding what it was read as, if that is not UTF-8 and more than its comments depend on it
 */
public record FoundSource(SourceFile file, long serial, long modified, Optional<String> encoding) {
    /** A source that came with no upload. */
    public static FoundSource of(SourceFile file) {
        return new FoundSource(file, 0, 0, Optional.empty());
    }
}
