package sudoku;

/** A way of counting a puzzle's solutions. */
@FunctionalInterface
public interface SolutionCounter {
    /**
     * Counts the ways to finish the board, stopping at {@code limit}. A limit of 2 is enough to tell a proper puzzle
     * from one with no solution or with several.
     */
    long count(Board board, long limit);
}
