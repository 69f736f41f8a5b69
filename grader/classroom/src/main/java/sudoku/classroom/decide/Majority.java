package sudoku.classroom.decide;

/** A problem that a few students have is their own. One that most of a class has suggests that the run is wrong. */
public final class Majority {
    private static final int FEWEST = 3;

    private Majority() {
    }

    /** Whether so many students are more than half of a class of this size, and at least three. */
    public static boolean isMostOf(long students, long size) {
        return students >= FEWEST && 2 * students > size;
    }
}
