package sudoku.grader.grade;

/**
 * Points for something other than a puzzle or a task: the method, tests, work, style, or an instructor's adjustment.
 *
 * @param worth the most that could be earned; 0 for an adjustment
 * @param hidden whether it tells of puzzles or tests that students do not have
 */
public record Credit(String name, double points, double worth, String detail, boolean hidden) {
    /** One that tells of nothing hidden. */
    public Credit(String name, double points, double worth, String detail) {
        this(name, points, worth, detail, false);
    }
}
