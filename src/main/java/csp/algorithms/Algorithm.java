package csp.algorithms;

import csp.OutOfBudgetException;
import csp.Problem;
import csp.State;
import csp.Work;
import java.util.Optional;

/**
 * A way to look for a solution. One of your own can be a lambda.
 *
 * @param <V> the type of the values
 */
@FunctionalInterface
public interface Algorithm<V> {
    /** A solution, if it finds one. The library's algorithms keep to what is assigned, and change only copies. */
    Optional<State<V>> solve(State<V> state);

    /** Solves the problem from its start, and tells what that cost. */
    default Outcome<V> run(Problem<V> problem) {
        return run(problem, Work.UNLIMITED);
    }

    /**
     * Solves the problem, or gives up after this many assignments and checks.
     *
     * @throws IllegalStateException if the algorithm's answer is no solution
     */
    default Outcome<V> run(Problem<V> problem, long budget) {
        State<V> start = problem.start(budget);
        try {
            Optional<State<V>> answer = solve(start);
            if (answer.isPresent() && !answer.get().isSolution()) {
                throw new IllegalStateException("The algorithm's answer is no solution: " + answer.get() + ".");
            }
            return new Outcome<>(answer, false, start.work());
        } catch (OutOfBudgetException e) {
            return new Outcome<>(Optional.empty(), true, start.work());
        }
    }
}
