package sudoku.classroom.decide;

/** What is true of a few students is their own doing. What is true of most of a class is likelier to be a slip. */
public final class Majority {
    private static final int FEWEST = 3;

    private Majority() {
    }

    /** Whether so many students are more than half of a class of this size, and at least three. */
    public static boolean isMostOf(long students, int size) {
        return students >= FEWEST && 2 * students > size;
    }
}
