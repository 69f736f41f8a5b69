package sudoku.grader.judge;

/**
 * Points for something other than a puzzle: the method, tests, style, or an instructor's adjustment.
 *
 * @param worth the most that could be earned; 0 for an adjustment
 */
public record Credit(String name, double points, double worth, String detail) {
    static final String HIDDEN_TESTS = "hidden tests";

    /** Whether it is for tests that students do not have. */
    public boolean isHidden() {
        return name.equals(HIDDEN_TESTS);
    }
}
