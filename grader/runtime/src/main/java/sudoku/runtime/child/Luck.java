package sudoku.runtime.child;

/** What, besides a program and its input, can have decided how an attempt went. */
public enum Luck {
    NONE,
    /** It read the clock that the grader gives it, or started threads. */
    TIMING,
    /** It went by the wall clock, or drew numbers that the grader cannot seed. */
    UNREPEATABLE;

    private static volatile Luck met = NONE;

    /** Called as student code comes to something of this sort. */
    public void note() {
        if (ordinal() > met.ordinal()) {
            met = this;
        }
    }

    /** The worst that has been noted, which is then forgotten. */
    static Luck take() {
        Luck taken = met;
        met = NONE;
        return taken;
    }
}
