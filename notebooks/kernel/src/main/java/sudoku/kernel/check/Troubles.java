package sudoku.kernel.check;

import java.util.List;
import java.util.Optional;
import sudoku.kernel.engine.Stopped;
import sudoku.kernel.shell.CrashReports;
import sudoku.kernel.shell.NotebookShell;
import sudoku.kernel.shell.Report;
import sudoku.runtime.check.NotAttempted;
import sudoku.runtime.check.Trouble;
import sudoku.runtime.child.CommonCrash;
import sudoku.runtime.child.Fault;

/** Says why a student's code did not return, and at which line of the notebook. */
final class Troubles {
    private static final String ON_ANY_EXCEPTION =
            "Follow your code by hand in this case, or print what it is working on.";

    private Troubles() {
    }

    static Trouble endless(StackTraceElement[] stack, boolean stopped) {
        Optional<String> line = reports().flatMap(reports -> reports.bothEndsOf(stack));
        if (stopped) {
            return new Trouble("It did not finish, and was stopped.", line, Trouble.ON_AN_ENDLESS_LOOP);
        }
        return new Trouble("It did not finish, and could not be stopped.", line, "Mend the endless loop. It is still"
                + " keeping a processor busy, so then choose Kernel > Restart Kernel and Run up to Selected Cell.");
    }

    static Trouble thrown(Throwable thrown) {
        StackTraceElement[] stack = thrown.getStackTrace();
        if (thrown instanceof NotAttempted) {
            return Trouble.NOT_ATTEMPTED;
        } else if (thrown instanceof Stopped stopped) {
            return new Trouble(stopped.getMessage(), lineOf(stack), CommonCrash.EXITS.advice());
        }
        String advice = reports().flatMap(reports -> reports.adviceOn(thrown)).orElse(ON_ANY_EXCEPTION);
        Fault fault = Fault.thrown(thrown, frame -> false);
        if (fault.isStackOverflow()) {
            return new Trouble("The recursion never ended.", lineOf(recurringIn(List.of(stack))), advice);
        } else if (fault.is(OutOfMemoryError.class)) {
            return new Trouble("It ran out of memory.", lineOf(stack), advice);
        }
        return new Trouble(Report.withoutWrappers(fault.inWords("")), lineOf(stack), advice);
    }

    /** The stack may have run out in a helper, but the line that recurs is on it many times over. */
    private static StackTraceElement[] recurringIn(List<StackTraceElement> stack) {
        return stack.stream().filter(frame -> stack.indexOf(frame) != stack.lastIndexOf(frame))
                .toArray(StackTraceElement[]::new);
    }

    private static Optional<String> lineOf(StackTraceElement[] stack) {
        return reports().flatMap(reports -> reports.lineOf(stack));
    }

    private static Optional<CrashReports> reports() {
        return NotebookShell.current().map(NotebookShell::crashReports);
    }
}
