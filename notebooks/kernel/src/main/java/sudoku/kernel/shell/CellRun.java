package sudoku.kernel.shell;

/**
 * One run of a cell.
 *
 * @param number what Jupyter shows beside the cell, in brackets
 * @param id the same for each run of one cell; empty if Jupyter does not say
 */
public record CellRun(int number, String id, String code) {
    static CellRun withoutId(int number, String code) {
        return new CellRun(number, "", code);
    }

    boolean hasId() {
        return !id.isEmpty();
    }

    /** Whether these are two runs of one cell. */
    boolean isAnotherRunOf(CellRun other) {
        return hasId() && id.equals(other.id) && this != other;
    }
}
