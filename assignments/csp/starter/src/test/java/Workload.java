import csp.Constraint;
import csp.Problem;
import csp.State;
import csp.Variable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** A large problem whose constraints count how often they are tested, however that comes about. */
final class Workload {
    private final Problem<Integer> problem = new Problem<>();
    private long checks;
    private long budget = Long.MAX_VALUE;
    private String overBudget = "";

    Variable variable(List<Integer> values) {
        return problem.variable("V" + (problem.variables().size() + 1), values);
    }

    void require(List<Variable> scope, Predicate<List<Integer>> test) {
        problem.require(Constraint.of("a rule on " + scope, scope, values -> {
            if (++checks > budget) {
                throw new AssertionError(overBudget);
            }
            return test.test(values);
        }));
    }

    void requireDifferent(Variable first, Variable second) {
        require(List.of(first, second), values -> !values.get(0).equals(values.get(1)));
    }

    /** Adds the constraints of another problem, on these variables in place of its own. */
    void requireAllOf(Problem<Integer> part, List<Variable> variables) {
        for (Constraint<Integer> constraint : part.constraints()) {
            require(constraint.scope().stream().map(each -> variables.get(each.index())).toList(), constraint::allows);
        }
    }

    /** Runs your code on the problem, and fails as soon as it has made more checks than this. */
    <T> T within(long mostChecks, String description, Function<State<Integer>, T> yours) {
        budget = mostChecks;
        overBudget = String.format(Locale.ROOT, "It used up its budget of %,d checks on %s.", mostChecks, description);
        try {
            T answer = yours.apply(problem.start());
            Trials.require(checks <= budget, overBudget);
            return answer;
        } catch (RuntimeException e) {
            throw new AssertionError(Trials.inWords(e) + " That was on " + description + ".", e);
        } finally {
            budget = Long.MAX_VALUE;
        }
    }

    void judge(Optional<State<Integer>> answer, boolean solvable) {
        Trials.require(answer.isPresent() || !solvable, "It found no solution to a large problem that has one.");
        Trials.require(answer.stream().allMatch(state -> state.problem() == problem && state.isSolution()),
                "Its answer to a large problem is no solution.");
    }
}
