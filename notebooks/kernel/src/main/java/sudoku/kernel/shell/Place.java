package sudoku.kernel.shell;

import org.apache.commons.lang3.StringUtils;

/**
 * A place in a cell as it was run.
 *
 * @param line counted from 1
 * @param column counted from 0
 */
public record Place(CellRun cell, int line, int column) {
    private static final int LONGEST_LINE = 160;

    /** The place of this offset in a text that has the same lines as the cell. */
    static Place at(CellRun cell, String text, int offset) {
        String before = text.substring(0, Math.min(offset, text.length()));
        return new Place(cell, before.split("\n", -1).length, before.length() - before.lastIndexOf('\n') - 1);
    }

    /** The code of the line, without its indentation. */
    public String code() {
        return StringUtils.abbreviate(wholeLine().strip(), LONGEST_LINE);
    }

    /** Where it is, as seen from the cell that is running. */
    public String seenFrom(CellRun running) {
        return "line " + line + (cell.number() == running.number() ? "" : " of cell [" + cell.number() + "]");
    }

    /** A line with a mark under this place in {@link #code}. */
    String pointer() {
        int indentation = wholeLine().length() - wholeLine().stripLeading().length();
        return " ".repeat(Math.max(0, Math.min(column - indentation, code().length()))) + "^";
    }

    private String wholeLine() {
        return cell.code().lines().skip(line - 1L).findFirst().orElse("");
    }
}
