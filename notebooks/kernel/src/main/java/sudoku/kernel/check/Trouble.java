package sudoku.kernel.check;

import java.util.List;
import java.util.Optional;
import sudoku.grader.child.Fault;
import sudoku.grader.grade.Mistakes;
import sudoku.kernel.engine.Stopped;
import sudoku.kernel.shell.CrashReports;
import sudoku.kernel.shell.NotebookShell;
import sudoku.kernel.shell.Report;

/**
 * Why a student's code did not return.
 *
 * @param what a sentence on what happened
 * @param line the notebook's line at which it happened, with its code
 * @param advice a sentence or two on what to do
 */
public record Trouble(String what, Optional<String> line, String advice) {
    /** The code still has its {@code todo()}. */
    public static final Trouble NOT_ATTEMPTED = new Trouble("Not attempted yet.", Optional.empty(),
            "Replace todo() with your code, run that cell, and then run this one again.");

    static final String ON_AN_ENDLESS_LOOP = "Look for a loop that cannot end: what must change for it to stop?";

    private static final String ON_ANY_EXCEPTION =
            "Follow your code by hand in this case, or print what it is working on.";

    /** It all as sentences. */
    String inWords() {
        return what + line.map(code -> " (At " + code + ")").orElse("") + " " + advice;
    }

    static Trouble endless(StackTraceElement[] stack, boolean stopped) {
        Optional<String> line = reports().flatMap(reports -> reports.bothEndsOf(stack));
        return stopped ? new Trouble("It did not finish, and was stopped.", line, ON_AN_ENDLESS_LOOP)
                : new Trouble("It did not finish, and could not be stopped.", line, "Mend the endless loop. It"
                        + " is still keeping a processor busy, so then choose Kernel > Restart Kernel and Run up to"
                        + " Selected Cell.");
    }

    static Trouble thrown(Throwable thrown) {
        if (thrown instanceof NotAttempted) {
            return NOT_ATTEMPTED;
        } else if (thrown instanceof Stopped stopped) {
            return new Trouble(stopped.getMessage(), lineOf(thrown.getStackTrace()), Mistakes.EXITS.advice());
        }
        String advice = reports().flatMap(reports -> reports.adviceOn(thrown)).orElse(ON_ANY_EXCEPTION);
        Fault fault = Fault.thrown(thrown, frame -> false);
        if (fault.isStackOverflow()) {
            // The stack may have run out in a helper, but the line that recurs is on it many times over.
            List<StackTraceElement> stack = List.of(thrown.getStackTrace());
            return new Trouble("The recursion never ended.", lineOf(stack.stream()
                    .filter(frame -> stack.indexOf(frame) != stack.lastIndexOf(frame))
                    .toArray(StackTraceElement[]::new)), advice);
        }
        return new Trouble(fault.is(OutOfMemoryError.class) ? "It ran out of memory."
                : Report.withoutWrappers(fault.inWords("")), lineOf(thrown.getStackTrace()), advice);
    }

    private static Optional<String> lineOf(StackTraceElement[] stack) {
        return reports().flatMap(reports -> reports.lineOf(stack));
    }

    private static Optional<CrashReports> reports() {
        return NotebookShell.current().map(NotebookShell::crashReports);
    }
}
