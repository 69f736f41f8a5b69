package sudoku.kernel.shell;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import sudoku.cells.code.ClassNames;
import sudoku.cells.code.JavaText;
import sudoku.cells.shell.CellShell;
import sudoku.internal.Misuse;
import sudoku.kernel.engine.CellEngine;
import sudoku.kernel.engine.Stopped;
import sudoku.runtime.child.CommonCrash;
import sudoku.runtime.child.Fault;

/** Says what a cell's code threw, and at which of the notebook's own lines. */
public record CrashReports(CellShell shell, CellEngine engine, CellHistory history, CellRun running) {
    private static final int MOST_LINES = 6;
    private static final int LONGEST_MESSAGE = 1_000;
    private static final Pattern READ_ONLY = Pattern.compile("java\\.util\\."
            + "(ImmutableCollections|Collections\\$(Unmodifiable|Empty|Singleton)|AbstractList|Iterator).*");

    /** A line of the notebook that is on a stack, perhaps many times. */
    private record Call(String method, Place place) { }

    /** The innermost line of the notebook on a stack, with its code. */
    public Optional<String> lineOf(StackTraceElement[] stack) {
        return callsOn(stack).keySet().stream().findFirst().map(call -> words(call) + ": " + call.place().code());
    }

    /** That line, and the one of the outermost method that led to it. An endless loop may be in either. */
    public Optional<String> bothEndsOf(StackTraceElement[] stack) {
        return lineOf(stack).map(innermost -> innermost + callsOn(stack).keySet().stream().skip(1)
                .filter(call -> !call.method().isEmpty()).reduce((inner, outer) -> outer)
                .map(call -> " Called from " + words(call) + ": " + call.place().code()).orElse(""));
    }

    /** What to do about something that was thrown, if it is a common accident. */
    public Optional<String> adviceOn(Throwable thrown) {
        if (thrown instanceof NullPointerException) {
            return emptiedVariableBehind(thrown);
        } else if (thrown instanceof UnsupportedOperationException && Stream.of(thrown.getStackTrace()).limit(1)
                .anyMatch(frame -> READ_ONLY.matcher(frame.getClassName()).matches())) {
            return Optional.of("That list, set or map is read-only. Change a copy of it, such as"
                    + " new ArrayList<>(board.cells()).");
        }
        return CommonCrash.behind(Fault.thrown(thrown, frame -> false)).map(CommonCrash::advice);
    }

    Report on(Throwable thrown) {
        List<String> lines = linesOf(thrown.getStackTrace());
        List<Throwable> causes = ExceptionUtils.getThrowableList(thrown);
        Throwable root = causes.get(causes.size() - 1);
        // A board gives its errors a cause only to tell the grader which mistake they show.
        if (root != thrown && !(root instanceof Misuse)) {
            lines.add("Its cause was " + headlineOf(root));
            lineOf(root.getStackTrace()).ifPresent(line -> lines.add("  at " + line));
        }
        return new Report(headlineOf(thrown), lines, adviceOn(thrown));
    }

    Report onStop(Stopped stopped, boolean stillRunning) {
        String headline = stopped.exitStatus().isPresent()
                ? "System.exit(" + stopped.exitStatus().getAsInt() + ") ended this cell." : "Stopped.";
        return new Report(headline + " Your variables and methods are still there.", linesOf(stopped.getStackTrace()),
                Optional.of("It is deep in Java's own code, and still keeps a processor busy. To end that, choose"
                        + " Kernel > Restart Kernel.").filter(any -> stillRunning));
    }

    private static String headlineOf(Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            return "StackOverflowError: the recursion never ended, or went too deep.";
        }
        String name = ClassNames.simpleNameOf(Report.withoutWrappers(thrown.getClass().getName()));
        return thrown.getMessage() == null ? name
                : name + ": " + StringUtils.abbreviate(thrown.getMessage(), LONGEST_MESSAGE);
    }

    private List<String> linesOf(StackTraceElement[] stack) {
        List<String> lines = new ArrayList<>();
        callsOn(stack).entrySet().stream().limit(MOST_LINES).forEach(call -> lines.addAll(List.of(
                (lines.isEmpty() ? "  at " : "  called from ") + words(call.getKey())
                        + (call.getValue() > 2 ? ", again and again:" : ":"),
                "      " + call.getKey().place().code())));
        return lines;
    }

    /** Each line once, the innermost first, with how often it is there. */
    private Map<Call, Integer> callsOn(StackTraceElement[] stack) {
        Map<Call, Integer> calls = new LinkedHashMap<>();
        for (StackTraceElement frame : stack) {
            // A statement, a lambda and a constructor have no name of the student's.
            String method = frame.getMethodName().matches(".*[$<].*") ? "" : frame.getMethodName();
            history.placeOf(frame).map(place -> new Place(place.cell(), place.line(), 0))
                    .ifPresent(place -> calls.merge(new Call(method, place), 1, Integer::sum));
        }
        return calls;
    }

    private String words(Call call) {
        return call.place().seenFrom(running) + (call.method().isEmpty() ? "" : ", in " + call.method());
    }

    private Optional<String> emptiedVariableBehind(Throwable thrown) {
        Set<String> words = JavaText.words(Stream.concat(Stream.of(running.code()),
                callsOn(thrown.getStackTrace()).keySet().stream().map(call -> call.place().code()))
                .collect(Collectors.joining("\n")));
        return shell.jshell().variables().filter(history.emptiedVariables()::containsKey)
                .filter(variable -> words.contains(variable.name()) && shell.jshell().status(variable).isDefined()
                        && engine.isNull(shell.wrapperOf(variable), variable.name()))
                .findFirst().map(variable -> variable.name() + " became null when "
                        + history.emptiedVariables().get(variable) + " was declared again, since an object cannot"
                        + " outlive its class. Run the cell that gives " + variable.name() + " its value again.");
    }
}
