package sudoku.grader.run.child;

/** Thrown by a method whose code the allow-list removed. The message is the explanation, with its line. */
public final class Refusal extends Error {
    private static final long serialVersionUID = 1L;

    /** Called from the code that replaces such a method's. */
    public Refusal(String explanation) {
        super(explanation);
    }
}
