package sudoku.formats;

import java.io.IOException;
import java.util.Optional;

/** The Sudokus of a file, one at a time. */
public interface Format {
    static Format of(TextLines text) throws IOException {
        return text.startsAsXml() ? new OpenSudokuFormat(text) : new TextFormat(new Lines(text));
    }

    Optional<Givens> next() throws IOException;
}
