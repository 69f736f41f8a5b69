package sudoku.kernel.check;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.grader.child.CallLog;
import sudoku.grader.program.Contract;

/**
 * The parts of the library that would do an exercise for the student.
 *
 * @param members matches the start of an entry in the {@link CallLog}
 */
public record OffLimits(Pattern members) {
    /** For an exercise that may use anything. */
    public static final OffLimits NOTHING = new OffLimits(Pattern.compile("(?!)"));
    /** The solvers that guess, and the method of the fifth row once it is mended. */
    public static final OffLimits SEARCH = NOTHING.and("sudoku\\.fast\\.")
            .and("sudoku\\.methods\\.((Search|Backtracking|GenerateAndTest)#(run|solve|count)|\\w+#reconstructed)");
    /** Every finished solver. */
    public static final OffLimits SOLVERS = SEARCH.and("sudoku\\.methods\\.\\w+#(run|solve)")
            .and("sudoku\\.logic\\.(LogicSolver#(run|solve)|Technique#find|Hint#of|Rating#of)");

    /** The packages, classes and methods that have these short names. */
    public static OffLimits named(List<String> names) {
        return names.isEmpty() ? NOTHING : new OffLimits(Pattern.compile(
                names.stream().map(Pattern::quote).collect(Collectors.joining("|", "(.*[.#])?(", ")\\b"))));
    }

    /** These parts, and those that match this. */
    public OffLimits and(String more) {
        return new OffLimits(Pattern.compile(members.pattern() + "|" + more));
    }

    /** The mistake, if any of these calls is off limits. */
    Optional<WrongAnswer> among(Set<String> calls) {
        return calls.stream().filter(call -> members.matcher(call).lookingAt()).sorted().findFirst()
                .map(call -> new WrongAnswer("It called the library's " + Contract.simpleNameOf(call).replace('#', '.')
                        + ".", "That would do the exercise for you. Work it out with your own code and the lesson's."));
    }
}
