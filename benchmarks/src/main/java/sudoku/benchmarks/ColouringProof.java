package sudoku.benchmarks;

import csp.Objective;
import csp.algorithms.Backtracker;
import csp.algorithms.Best;
import csp.algorithms.BranchAndBound;
import csp.algorithms.Inference;
import csp.algorithms.ValueOrder;
import csp.algorithms.VariableOrder;
import csp.problems.Graph;
import csp.problems.GraphColouring;
import java.time.Duration;

/**
 * One try of the library's branch and bound at proving how few colours a graph needs.
 *
 * @param time includes making the model and finding the clique
 */
record ColouringProof(Best<Integer> best, Duration time) {
    /** Searches in DSATUR's order, with the symmetry of the colours broken, for so many assignments and checks. */
    static ColouringProof of(Graph graph, long budget) {
        long start = System.nanoTime();
        GraphColouring problem = new GraphColouring(graph);
        int clique = problem.clique().size();
        Backtracker<Integer> search = new Backtracker<>(VariableOrder.mrvThenDegree(), ValueOrder.asGiven(),
                Inference.breakingSymmetry(Inference.forwardChecking()));
        Objective<Integer> colours = problem.highestColour().atLeast(clique);
        Best<Integer> best = new BranchAndBound<>(search, colours).run(problem, budget);
        if (best.solution().isPresent() && !best.solution().get().isSolution()) {
            throw new IllegalStateException("The search's colouring has a conflict.");
        }
        return new ColouringProof(best, Duration.ofNanos(System.nanoTime() - start));
    }
}
