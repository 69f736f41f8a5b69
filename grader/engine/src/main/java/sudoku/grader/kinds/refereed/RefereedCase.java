package sudoku.grader.kinds.refereed;

import java.util.stream.Collectors;
import sudoku.grader.kinds.Case;

/** A puzzle that only its referee understands. Its lines end as a program on Linux expects, the last one too. */
record RefereedCase(String text) implements Case {
    RefereedCase {
        text = text.lines().collect(Collectors.joining("\n", "", "\n"));
    }

    @Override
    public String listedAs(String name) {
        return "# " + name + "\n" + text + "\n";
    }

    @Override
    public String hiddenNotice() {
        return "This puzzle is hidden, so it is not shown.";
    }
}
