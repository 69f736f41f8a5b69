package sudoku.runtime.child;

/** A way to put a puzzle to student code. A {@link Request} names its class, and the child makes one of it. */
public interface Caller {
    /** Has the student's code work on the puzzle. */
    void call(SubmissionLoader classes, String puzzle) throws ReflectiveOperationException, InterruptedException;

    /** What the code made of the last puzzle, even if it threw or was stopped. Another thread may ask. */
    String answer();

    /** A number that changes whenever the code is seen to get on. Another thread may ask. */
    default long progress() {
        return 0;
    }

    /** Whether each puzzle of a race needs the student's static fields as they are at the start. */
    default boolean needsFreshClasses() {
        return false;
    }
}
