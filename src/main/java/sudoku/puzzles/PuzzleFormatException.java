package sudoku.puzzles;

import java.io.IOException;
import java.util.function.BiFunction;

/** Text that should have been a puzzle is not one. The message gives the file, the line and the cause. */
public final class PuzzleFormatException extends IOException {
    private static final long serialVersionUID = 1L;

    private PuzzleFormatException(String message) {
        super(message);
    }

    /** Makes the exceptions of one file, from a line's number and a cause. */
    static BiFunction<Long, String, IOException> in(String source) {
        return (line, cause) -> new PuzzleFormatException(source + ", line " + line + ": " + cause);
    }
}
