package sudoku.cli.solving;

import java.util.Locale;

/** How {@code --format} can lay a board out. */
enum Layout {
    GRID, LINE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
