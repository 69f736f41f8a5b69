package sudoku.cli.solving;

import java.util.Optional;
import sudoku.common.text.TerminalText;

/**
 * What a command prints for one puzzle.
 *
 * @param result for standard output
 * @param warning for standard error
 */
record PuzzleOutput(String result, Optional<String> warning) {
    PuzzleOutput(String result) {
        this(result, Optional.empty());
    }

    PuzzleOutput withWarning(String puzzleName, String remark) {
        return new PuzzleOutput(result, Optional.of(about(puzzleName, remark)));
    }

    /** A remark after the puzzle's name, which comes from a file and so may hold anything. */
    static String about(String puzzleName, String remark) {
        return TerminalText.of(puzzleName) + ": " + remark;
    }
}
