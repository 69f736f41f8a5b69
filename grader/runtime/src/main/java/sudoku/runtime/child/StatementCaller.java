package sudoku.runtime.child;

import java.util.List;

/**
 * A way to run a notebook's statements for their result. A {@link Request} names its class, and the child makes an
 * object of it.
 */
public interface StatementCaller extends AnswerSource {
    /** Runs the statements that are in the classes with these names. */
    void call(SubmissionLoader classes, List<String> statements) throws ReflectiveOperationException;
}
