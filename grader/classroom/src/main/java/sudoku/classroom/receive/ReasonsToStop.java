package sudoku.classroom.receive;

import java.util.ArrayList;
import java.util.List;
import sudoku.common.errors.BadInputException;
import sudoku.common.text.TerminalText;

/** The signs that a run is a mistake. They are shown together, and {@code --confirm} overrules them all. */
final class ReasonsToStop {
    private final List<String> lines = new ArrayList<>();

    void add(String reason) {
        lines.add(TerminalText.of(reason));
    }

    /** Adds indented lines under the last reason. */
    void addDetails(List<String> details) {
        for (String detail : details) {
            add("  " + detail);
        }
    }

    void stopIfAny() {
        if (!lines.isEmpty()) {
            throw new BadInputException(String.join("\n", lines)
                    + "\nNothing has been changed. If you mean this, run it again with --confirm.");
        }
    }
}
