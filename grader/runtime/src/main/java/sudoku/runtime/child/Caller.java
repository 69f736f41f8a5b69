package sudoku.runtime.child;

/** A way to put a puzzle to student code. A {@link Request} names its class, and the child makes an object of it. */
public interface Caller extends AnswerSource {
    /** Has the student's code work on the puzzle. */
    void call(SubmissionLoader classes, String puzzle) throws ReflectiveOperationException, InterruptedException;

    /** Whether each puzzle of a request needs the student's static fields as they are at the start. */
    default boolean needsFreshClasses() {
        return false;
    }
}
