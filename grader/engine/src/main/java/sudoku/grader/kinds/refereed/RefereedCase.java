package sudoku.grader.kinds.refereed;

import java.util.List;
import java.util.stream.Collectors;
import sudoku.grader.kinds.Case;
import sudoku.referee.Target;

/**
 * A puzzle that only its referee understands. Its lines end as a program on Linux expects, the last one too.
 *
 * @param targets the costs to aim at; none unless it earns points by its cost
 */
record RefereedCase(String text, List<Target> targets) implements Case {
    RefereedCase {
        text = text.lines().collect(Collectors.joining("\n", "", "\n"));
        targets = List.copyOf(targets);
    }

    RefereedCase(String text) {
        this(text, List.of());
    }

    @Override
    public boolean hasTargets() {
        return !targets.isEmpty();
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
