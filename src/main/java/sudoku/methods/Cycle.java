package sudoku.methods;

import java.util.List;

/**
 * One pass over the board. All its steps are deduced from the board as it stood at the start, so the number of cycles
 * does not depend on the order in which cells are visited.
 */
public record Cycle(List<Step> steps) {
    public Cycle {
        steps = List.copyOf(steps);
    }
}
