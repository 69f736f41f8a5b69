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
        String given = Objects.toString(method.invoke(classes.newSolver(Object.class), puzzle), "");
        answer = given.substring(0, Math.min(given.length(), Attempt.LONGEST_ANSWER + 1));
    }

    @Override
    public String answer() {
        return answer;
    }
}
