package sudoku.kernel.check;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Why a student's code did not return.
 *
 * @param what a sentence on what happened
 * @param advice a sentence or two on what to do
 */
public record Trouble(String what, String advice) {
    /** The code still has its {@code todo()}. */
    public static final Trouble NOT_ATTEMPTED = new Trouble("Not attempted yet.",
            "Replace todo() with your code, run that cell, and then run this one again.");

    static final Trouble ENDLESS = new Trouble("It did not finish, and was stopped.",
            "Look for a loop that cannot end. Does yours stop when a whole pass changes nothing?");

    static final Trouble UNSTOPPABLE = new Trouble("It did not finish, and could not be stopped.",
            "Mend the endless loop. It is still keeping a processor busy, so then choose Kernel > Restart Kernel and"
                    + " Run up to Selected Cell.");

    private static final int LONGEST_MESSAGE = 300;

    static Trouble thrown(Throwable thrown) {
        if (thrown instanceof NotAttempted) {
            return NOT_ATTEMPTED;
        }
        if (thrown instanceof StackOverflowError) {
            // The stack may have run out in a helper, but the method that recurs is on it many times over.
            List<String> calls = studentsCalls(thrown);
            String where = in(calls.stream().filter(method -> Collections.frequency(calls, method) > 1));
            return new Trouble("The recursion" + where + " never ended.",
                    "Check that it has a case in which it stops, and that each call gets closer to that case.");
        }
        if (thrown instanceof OutOfMemoryError) {
            return new Trouble("It ran out of memory.", "Look for a loop that adds to a list or a map without end.");
        }
        String message = thrown.getMessage() == null ? "." : ": " + thrown.getMessage();
        return new Trouble("It threw " + thrown.getClass().getSimpleName() + in(studentsCalls(thrown).stream())
                + message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)),
                "Follow your code by hand on this board, or print what it is working on.");
    }

    // JShell compiles cells into the package REPL. Its line numbers are not those of the cell, so they are left out.
    private static List<String> studentsCalls(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("REPL.") && !frame.getMethodName().contains("$"))
                .map(StackTraceElement::getMethodName)
                .toList();
    }

    private static String in(Stream<String> methods) {
        return methods.findFirst().map(method -> " in " + method).orElse("");
    }
}
