package sudoku.runtime.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import sudoku.runtime.child.CallLog.LoggedCall;

/**
 * The parts of the library, and of the lesson's given code, that would do an exercise for the student.
 *
 * @param members each matches the start of a name such as {@code sudoku.Board#peers}; or for given code, of one such
 *     as {@code cellDomains} or {@code Masks#count}
 * @param reason the hint for an answer that calls one, if it is not just that the call would do the exercise
 */
public record OffLimits(List<Pattern> members, Optional<String> reason) {
    /** For an exercise that may use anything. */
    public static final OffLimits NOTHING = new OffLimits(List.of(), Optional.empty());
    /** The solvers that guess, the grader's judge, and the method of the fifth row once it is mended. */
    public static final OffLimits SEARCH = NOTHING
            .and("sudoku\\.fast\\.")
            .and("sudoku\\.runtime\\.board\\.")
            .and("sudoku\\.methods\\.(Search|Backtracking|GenerateAndTest)#(run|solve|count)")
            .and("sudoku\\.methods\\.\\w+#reconstructed")
            .and("csp\\.algorithms\\.(Backtracker|BranchAndBound|MinConflicts|TabuSearch)")
            .and("csp\\.algorithms\\.(TreeSolver|CutsetConditioning)");
    /** Every finished solver. */
    public static final OffLimits SOLVERS = SEARCH
            .and("sudoku\\.methods\\.\\w+#(run|solve)")
            .and("csp\\.algorithms\\.")
            .and("sudoku\\.logic\\.(LogicSolver#(run|solve|easiest)|Technique#find|Hint#of|Rating#of)");

    /** The class that JShell puts around each declaration, such as {@code REPL.$JShell$12B$}. */
    private static final Pattern JSHELL_WRAPPER = Pattern.compile("^(REPL\\.)?\\$JShell\\$\\d[\\dA-Z_]*\\$?");
    /** Any packages and classes that come before a short name. */
    private static final String QUALIFIER = "(.*[.#])?";
    private static final String END_OF_WORD = "\\b";
    /** How a check words a call of something that is off limits. */
    private static final Pattern BLAME =
            Pattern.compile("(It called|which was made by calling) the (lesson|library)'s ");

    private static final String HINT =
            "That would do the exercise for you. Work it out with your own code and the lesson's.";
    private static final String HINT_ON_GIVEN_CODE =
            "That would do the exercise for you. Read it if you like, and then write your own.";

    public OffLimits {
        members = List.copyOf(members);
    }

    /** These parts, and the packages, classes and methods that have these short names. */
    public OffLimits andNamed(String... names) {
        OffLimits wider = this;
        for (String name : names) {
            wider = wider.and(QUALIFIER + Pattern.quote(name) + END_OF_WORD);
        }
        return wider;
    }

    /** Whether the check failed for a call of something that is off limits. */
    public static boolean isBlamedIn(CheckReport report) {
        return BLAME.matcher(report.text()).find();
    }

    /** These parts, and those whose names start with a match of this regular expression. */
    public OffLimits and(String expression) {
        List<Pattern> wider = new ArrayList<>(members);
        wider.add(Pattern.compile(expression));
        return new OffLimits(wider, reason);
    }

    /** These parts, where some are ruled out for another reason, which this hint gives. */
    public OffLimits because(String hint) {
        return new OffLimits(members, Optional.of(hint));
    }

    /** The mistake, if this method of the library's is off limits. */
    Optional<WrongAnswer> mistakeInCalling(Class<?> owner, String method) {
        LoggedCall call = LoggedCall.ofKits(owner.getName(), method);
        return covers(call) ? Optional.of(mistakeOf(call)) : Optional.empty();
    }

    /**
     * The mistake, if any of these calls is off limits.
     *
     * @param isGiven tells a method of the lesson's from one of the student's, which may have any name
     */
    Optional<WrongAnswer> mistakeAmong(List<LoggedCall> calls, Predicate<LoggedCall> isGiven) {
        List<LoggedCall> forbidden = new ArrayList<>();
        for (LoggedCall call : calls) {
            if (covers(call) && (call.isKits() || isGiven.test(call))) {
                forbidden.add(call);
            }
        }
        if (forbidden.isEmpty()) {
            return Optional.empty();
        }
        // Calls made during the check come first; and of those the given code, which may have called the library.
        forbidden.sort(Comparator.comparing(LoggedCall::variable)
                .thenComparing(LoggedCall::isKits)
                .thenComparing(OffLimits::fullNameOf));
        return Optional.of(mistakeOf(forbidden.get(0)));
    }

    private boolean covers(LoggedCall call) {
        String name = fullNameOf(call);
        for (Pattern member : members) {
            if (member.matcher(name).lookingAt()) {
                return true;
            }
        }
        return false;
    }

    private WrongAnswer mistakeOf(LoggedCall call) {
        String hint = reason.orElse(call.isKits() ? HINT : HINT_ON_GIVEN_CODE);
        if (call.variable().isEmpty()) {
            return new WrongAnswer("It called " + inWords(call) + ".", hint);
        }
        return new WrongAnswer("It used " + call.variable() + ", which was made by calling " + inWords(call) + ".",
                hint);
    }

    /** Such as "the library's Board.peers". A constructor goes by the name of its class. */
    private static String inWords(LoggedCall call) {
        String name = fullNameOf(call).replace("#<init>", "");
        if (call.isKits()) {
            String withoutPackage = name.substring(name.lastIndexOf('.') + 1);
            return "the library's " + withoutPackage.replace('#', '.');
        }
        return "the lesson's " + name.replace('#', '.');
    }

    private static String fullNameOf(LoggedCall call) {
        String owner = call.owner();
        if (!call.isKits()) {
            owner = JSHELL_WRAPPER.matcher(owner).replaceFirst("").replace('$', '.');
        }
        return owner.isEmpty() ? call.method() : owner + "#" + call.method();
    }
}
