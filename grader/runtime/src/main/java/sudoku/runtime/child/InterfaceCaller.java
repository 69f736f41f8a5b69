package sudoku.runtime.child;

import java.lang.reflect.Method;
import java.util.Objects;

/** Calls a class that implements an assignment's own interface, through that interface's method on text. */
public final class InterfaceCaller implements Caller {
    /** The method that takes a puzzle and returns an answer. */
    public static final String METHOD = "answer";

    private volatile String answer = "";

    @Override
    public void call(SubmissionLoader classes, String puzzle) throws ReflectiveOperationException {
        answer = "";
        Method method = classes.solverClass().getMethod(METHOD, String.class);
        method.setAccessible(true);
        Object solver = classes.newSolver(Object.class);
        String given = Objects.toString(method.invoke(solver, puzzle), "");
        // One character too many is kept, so that the grader can tell that the answer was too long.
        answer = given.substring(0, Math.min(given.length(), Attempt.LONGEST_ANSWER + 1));
    }

    @Override
    public String answer() {
        return answer;
    }
}
