package sudoku.cli;

import java.util.Optional;
import sudoku.common.text.TerminalText;
import sudoku.puzzles.Puzzle;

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

    /** A remark after the puzzle's name, which is a file's and so may hold anything. */
    static String about(Puzzle puzzle, Object remark) {
        return about(puzzle.name(), remark);
    }

    static String about(String name, Object remark) {
        return TerminalText.of(name) + ": " + remark;
    }
}
