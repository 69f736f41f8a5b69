package sudoku.runtime.child;

/** What, besides a program and its input, can have decided how an attempt went. */
public enum Luck {
    NONE,
    /** It read the clock that the grader gives it, or started threads. */
    TIMING,
    /** It went by the wall clock, or drew numbers that the grader cannot seed. */
    UNREPEATABLE;

    /** The constants are in order, from the most repeatable to the least. */
    private static volatile Luck worst = NONE;

    /** Called as student code comes to something of this sort. */
    public void note() {
        if (ordinal() > worst.ordinal()) {
            worst = this;
        }
    }

    /** The worst that has been noted, which is then forgotten. */
    static Luck take() {
        Luck taken = worst;
        worst = NONE;
        return taken;
    }
}
