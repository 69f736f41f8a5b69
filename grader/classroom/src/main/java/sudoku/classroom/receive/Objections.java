package sudoku.classroom.receive;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.common.errors.BadInputException;
import sudoku.common.text.TerminalText;

/** The reasons to think that a run is a slip. They are shown together, and {@code --confirm} overrules them all. */
final class Objections {
    private final List<String> reasons = new ArrayList<>();

    /** Takes the lines of one reason. */
    void add(String... lines) {
        Stream.of(lines).map(TerminalText::of).forEach(reasons::add);
    }

    void stopUnless(boolean isConfirmed) {
        if (!reasons.isEmpty() && !isConfirmed) {
            throw new BadInputException(String.join("\n", reasons)
                    + "\nNothing has been changed. If you mean this, run it again with --confirm.");
        }
    }
}
