package sudoku.runtime.check;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.runtime.child.CallLog.LoggedCall;

/**
 * The parts of the library, and of the lesson's given code, that would do an exercise for the student.
 *
 * @param members matches the start of a name such as {@code sudoku.Board#peers}; or for given code, of one such as
 *     {@code cellDomains} or {@code Masks#count}
 * @param hint for an answer that calls one; empty to say that the call would do the exercise
 */
public record OffLimits(Pattern members, String hint) {
    /** For an exercise that may use anything. */
    public static final OffLimits NOTHING = new OffLimits(Pattern.compile("(?!)"), "");
    /** The solvers that guess, the grader's judge, and the method of the fifth row once it is mended. */
    public static final OffLimits SEARCH = NOTHING.and("sudoku\\.(fast|runtime\\.board)\\.")
            .and("sudoku\\.methods\\.((Search|Backtracking|GenerateAndTest)#(run|solve|count)|\\w+#reconstructed)")
            .and("csp\\.algorithms\\.(Backtracker|MinConflicts|TreeSolver|CutsetConditioning)");
    /** Every finished solver. */
    public static final OffLimits SOLVERS = SEARCH.and("sudoku\\.methods\\.\\w+#(run|solve)")
            .and("csp\\.algorithms\\.")
            .and("sudoku\\.logic\\.(LogicSolver#(run|solve|easiest)|Technique#find|Hint#of|Rating#of)");

    /** The class that JShell puts around each declaration. */
    private static final Pattern WRAPPER = Pattern.compile("^(REPL\\.)?\\$JShell\\$\\d[\\dA-Z_]*\\$?");
    private static final String HINT =
            "That would do the exercise for you. Work it out with your own code and the lesson's.";
    private static final String HINT_ON_GIVEN_CODE =
            "That would do the exercise for you. Read it if you like, and then write your own.";

    /** The packages, classes and methods that have these short names, in the library or among the given code. */
    public static OffLimits named(List<String> names) {
        return NOTHING.andNamed(names.toArray(String[]::new));
    }

    /** These parts, and those that have these short names. */
    public OffLimits andNamed(String... names) {
        String anyName = Stream.of(names).map(Pattern::quote).collect(Collectors.joining("|"));
        return names.length == 0 ? this : and("(.*[.#])?(" + anyName + ")\\b");
    }

    /** These parts, and those that match this. */
    public OffLimits and(String more) {
        return new OffLimits(Pattern.compile(members.pattern() + "|" + more), hint);
    }

    /** These parts, where some are ruled out for another reason, which this gives. */
    public OffLimits because(String reason) {
        return new OffLimits(members, reason);
    }

    /**
     * The mistake, if any of these calls is off limits.
     *
     * @param isGiven tells a method of the lesson's from one of the student's, which may have any name
     */
    Optional<WrongAnswer> among(List<LoggedCall> calls, Predicate<LoggedCall> isGiven) {
        // Calls made during the check come first; and of those the given code, which may have called the library.
        return calls.stream().filter(call -> members.matcher(nameOf(call)).lookingAt())
                .filter(call -> call.isKits() || isGiven.test(call))
                .min(Comparator.comparing(LoggedCall::variable).thenComparing(LoggedCall::isKits)
                        .thenComparing(OffLimits::nameOf))
                .map(this::mistakeOf);
    }

    private WrongAnswer mistakeOf(LoggedCall call) {
        String name = call.isKits() ? nameOf(call).substring(nameOf(call).lastIndexOf('.') + 1) : nameOf(call);
        String called = (call.isKits() ? "the library's " : "the lesson's ")
                + name.replace("#<init>", "").replace('#', '.');
        String usualHint = call.isKits() ? HINT : HINT_ON_GIVEN_CODE;
        return new WrongAnswer(call.variable().isEmpty() ? "It called " + called + "."
                : "It used " + call.variable() + ", which was made by calling " + called + ".",
                hint.isEmpty() ? usualHint : hint);
    }

    private static String nameOf(LoggedCall call) {
        String owner = call.isKits() ? call.owner() : WRAPPER.matcher(call.owner()).replaceFirst("").replace('$', '.');
        return owner.isEmpty() ? call.method() : owner + "#" + call.method();
    }
}
