package sudoku.kernel.check;

import java.util.stream.Stream;
import sudoku.grader.child.Fault;
import sudoku.grader.grade.Mistakes;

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

    static Trouble thrown(Throwable thrown) {
        if (thrown instanceof NotAttempted) {
            return NOT_ATTEMPTED;
        }
        Fault fault = Fault.thrown(thrown, Trouble::isStudents);
        if (fault.isStackOverflow()) {
            // The stack may have run out in a helper, but the method that recurs is on it many times over.
            return new Trouble("The recursion" + in(fault.frames().stream().filter(Fault.Frame::recurs))
                    + " never ended.", Mistakes.ENDLESS_RECURSION.advice());
        }
        if (fault.is(OutOfMemoryError.class)) {
            return new Trouble("It ran out of memory.", Mistakes.OUT_OF_MEMORY.advice());
        }
        return new Trouble(fault.inWords(in(fault.frames().stream())),
                "Follow your code by hand on this board, or print what it is working on.");
    }

    /** JShell compiles cells into the package REPL. */
    private static boolean isStudents(StackTraceElement frame) {
        return frame.getClassName().startsWith("REPL.") && !frame.getMethodName().contains("$");
    }

    /** JShell's line numbers are not those of the cell, so only the method is named. */
    private static String in(Stream<Fault.Frame> frames) {
        return frames.findFirst().map(frame -> " in " + frame.method()).orElse("");
    }
}
