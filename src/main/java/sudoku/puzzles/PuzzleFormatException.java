package sudoku.puzzles;

import java.io.IOException;

/** Text that should have been a puzzle is not one. The message gives the file, the line and the cause. */
public final class PuzzleFormatException extends IOException {
    private static final long serialVersionUID = 1L;

    PuzzleFormatException(String source, long line, String cause) {
        super(source + ", line " + line + ": " + cause);
    }
}
