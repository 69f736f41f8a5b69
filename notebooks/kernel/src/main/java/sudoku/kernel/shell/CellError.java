package sudoku.kernel.shell;

import java.util.List;

/** Why a cell ended early, in the words that its author sees. The message is the headline. */
public final class CellError extends Exception {
    private static final long serialVersionUID = 1L;

    private final String details;

    CellError(Report report) {
        super(report.headline(), null, false, false);
        details = report.details();
    }

    /** The lines under the headline. */
    public List<String> details() {
        return details.lines().toList();
    }
}
