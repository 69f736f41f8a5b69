package sudoku.kernel.shell;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.InputMismatchException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import jdk.jshell.VarSnippet;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import sudoku.cells.code.ClassNames;
import sudoku.cells.code.JavaText;
import sudoku.cells.shell.CellShell;
import sudoku.kernel.engine.CellEngine;
import sudoku.kernel.engine.Stopped;
import sudoku.runtime.child.CommonCrash;
import sudoku.runtime.child.Fault;

/** Says what a cell's code threw, and at which of the notebook's own lines. */
public record CrashReports(CellShell shell, CellEngine engine, CellHistory history, CellRun running) {
    private static final int MOST_CALLS_SHOWN = 6;
    private static final int LONGEST_MESSAGE = 1_000;
    /** The classes of the JDK that throw when a collection cannot be changed. */
    private static final Pattern READ_ONLY_CLASS = Pattern.compile("java\\.util\\."
            + "(ImmutableCollections|Collections\\$(Unmodifiable|Empty|Singleton)|AbstractList|Iterator).*");

    /**
     * A line of the notebook that is on a stack, perhaps many times.
     *
     * @param method empty for a statement, a lambda or a constructor, which have no name of the student's
     */
    private record Call(String method, Place place) { }

    /** The innermost line of the notebook on a stack, with its code. */
    public Optional<String> lineOf(StackTraceElement[] stack) {
        return callsOn(stack).keySet().stream().findFirst().map(this::withCode);
    }

    /** That line, and the one of the outermost method that led to it. An endless loop may be in either. */
    public Optional<String> bothEndsOf(StackTraceElement[] stack) {
        List<Call> calls = List.copyOf(callsOn(stack).keySet());
        if (calls.isEmpty()) {
            return Optional.empty();
        }
        String innermost = withCode(calls.get(0));
        for (int index = calls.size() - 1; index > 0; index--) {
            if (!calls.get(index).method().isEmpty()) {
                return Optional.of(innermost + " Called from " + withCode(calls.get(index)));
            }
        }
        return Optional.of(innermost);
    }

    /** What to do about something that was thrown, if it is a common accident. */
    public Optional<String> adviceOn(Throwable thrown) {
        if (thrown instanceof NullPointerException) {
            return adviceOnEmptiedVariable(thrown);
        }
        if (isFromAReadOnlyCollection(thrown)) {
            return Optional.of("That list, set or map is read-only. Change a copy of it, such as"
                    + " new ArrayList<>(list).");
        }
        Fault withoutFrames = Fault.thrown(thrown, frame -> false);
        Optional<CommonCrash> common = CommonCrash.behind(withoutFrames);
        return common.isPresent() ? Optional.of(common.get().advice()) : adviceOnBadValue(thrown);
    }

    /** Frees the memory that the running cell has filled, and returns advice that says what this has cost. */
    public String freeTheMemory() {
        return new FullMemory(shell, engine, running).free();
    }

    Report on(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            Optional<String> advice = Optional.of(freeTheMemory());
            return new Report(headlineOf(thrown), linesOf(thrown.getStackTrace()), advice);
        }
        List<String> lines = linesOf(thrown.getStackTrace());
        Throwable root = ExceptionUtils.getRootCause(thrown);
        if (root != thrown) {
            lines.add("Its cause was " + headlineOf(root));
            Optional<String> line = lineOf(root.getStackTrace());
            if (line.isPresent()) {
                lines.add("  at " + line.get());
            }
        }
        return new Report(headlineOf(thrown), lines, adviceOn(thrown));
    }

    Report onStop(Stopped stopped, boolean stillRunning) {
        OptionalInt status = stopped.exitStatus();
        String ending = status.isPresent() ? "System.exit(" + status.getAsInt() + ") ended this cell." : "Stopped.";
        Optional<String> hint = Optional.empty();
        if (stillRunning) {
            hint = Optional.of("It is deep in Java's own code, and still keeps a processor busy. To end that, choose"
                    + " Kernel > Restart Kernel.");
        }
        String headline = ending + " Your variables and methods are still there.";
        return new Report(headline, linesOf(stopped.getStackTrace()), hint);
    }

    private static Optional<String> adviceOnBadValue(Throwable thrown) {
        if (thrown instanceof StringIndexOutOfBoundsException) {
            return Optional.of("A string of length n has characters from 0 to n - 1. substring(from, to) stops just"
                    + " before to, which may be n at most.");
        }
        if (thrown instanceof IndexOutOfBoundsException) {
            return Optional.of("A list of size n runs from 0 to n - 1. A new list is empty, and only add makes it"
                    + " longer.");
        }
        if (thrown instanceof InputMismatchException) {
            return Optional.of("The input was not of the type that was asked for, such as a whole number for nextInt."
                    + " It is still in the Scanner: test it first with hasNextInt(), and skip it with nextLine().");
        }
        if (thrown instanceof NumberFormatException) {
            return Optional.of("That text is not a number of this type. Even a space is too much: strip() takes those"
                    + " off its ends.");
        }
        return Optional.empty();
    }

    private static boolean isFromAReadOnlyCollection(Throwable thrown) {
        StackTraceElement[] stack = thrown.getStackTrace();
        return thrown instanceof UnsupportedOperationException && stack.length > 0
                && READ_ONLY_CLASS.matcher(stack[0].getClassName()).matches();
    }

    /** What was thrown, with its message. */
    public static String headlineOf(Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            return "StackOverflowError: the recursion never ended, or went too deep.";
        }
        String name = ClassNames.simpleNameOf(Report.withoutWrappers(thrown.getClass().getName()));
        if (thrown.getMessage() == null) {
            return name;
        }
        return name + ": " + StringUtils.abbreviate(thrown.getMessage(), LONGEST_MESSAGE);
    }

    private List<String> linesOf(StackTraceElement[] stack) {
        Map<Call, Integer> calls = callsOn(stack);
        List<String> lines = new ArrayList<>();
        for (Call call : calls.keySet().stream().limit(MOST_CALLS_SHOWN).toList()) {
            String opening = lines.isEmpty() ? "  at " : "  called from ";
            String ending = calls.get(call) > 2 ? ", again and again:" : ":";
            lines.add(opening + whereIs(call) + ending);
            lines.add("      " + call.place().code());
        }
        return lines;
    }

    /** Each line once, the innermost first, with how often it is there. */
    private Map<Call, Integer> callsOn(StackTraceElement[] stack) {
        Map<Call, Integer> calls = new LinkedHashMap<>();
        for (StackTraceElement frame : stack) {
            Optional<Place> place = history.origins().placeOf(frame);
            if (place.isPresent()) {
                boolean isNamedByJava = StringUtils.containsAny(frame.getMethodName(), '$', '<');
                String method = isNamedByJava ? "" : frame.getMethodName();
                calls.merge(new Call(method, place.get().startOfLine()), 1, Integer::sum);
            }
        }
        return calls;
    }

    private String whereIs(Call call) {
        String line = call.place().seenFrom(running);
        return call.method().isEmpty() ? line : line + ", in " + call.method();
    }

    private String withCode(Call call) {
        return whereIs(call) + ": " + call.place().code();
    }

    /** Looks for a variable that JShell has emptied, in the running cell and on the lines of the stack. */
    private Optional<String> adviceOnEmptiedVariable(Throwable thrown) {
        Set<String> words = new HashSet<>(JavaText.words(running.code()));
        for (Call call : callsOn(thrown.getStackTrace()).keySet()) {
            words.addAll(JavaText.words(call.place().code()));
        }
        for (VarSnippet variable : shell.jshell().variables().toList()) {
            Optional<String> cause = history.whatEmptied(variable);
            String name = variable.name();
            if (cause.isPresent() && words.contains(name) && isNull(variable)) {
                return Optional.of(name + " became null when " + cause.get() + " was declared again, since an object"
                        + " cannot outlive its class. Run the cell that gives " + name + " its value again.");
            }
        }
        return Optional.empty();
    }

    private boolean isNull(VarSnippet variable) {
        return shell.jshell().status(variable).isDefined() && engine.isNull(shell.wrapperOf(variable), variable.name());
    }
}
