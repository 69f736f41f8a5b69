package sudoku.formats;

import java.io.IOException;
import java.util.Optional;

/** The Sudokus of a file, one at a time. */
public interface Format {
    /** The format that the start of the text shows. */
    static Format of(TextLines text) throws IOException {
        return text.startsAsXml() ? new OpenSudokuFormat(text) : new TextFormat(new Lines(text));
    }

    /** The next puzzle, or nothing at the end of the file. */
    Optional<Givens> next() throws IOException;
}
