package sudoku.benchmarks;

import csp.algorithms.Backtracker;
import csp.algorithms.Inference;
import csp.algorithms.ValueOrder;
import csp.algorithms.VariableOrder;
import csp.problems.Queens;
import csp.problems.SudokuProblem;

/**
 * A solver for any constraint problem. Each gets a binary constraint on each pair of peers or queens, takes the
 * variable with the fewest values, and tries them from the smallest.
 */
interface GeneralSolver {
    /** The solution of a 9×9 puzzle, as a line. */
    String solve(String puzzle);

    /** The number of ways to place this many queens. */
    long countQueens(int n);

    /** The kit's own. */
    record Ours(Inference<Integer> inference) implements GeneralSolver {
        @Override
        public String solve(String puzzle) {
            SudokuProblem problem = SudokuProblem.pairwise(puzzle);
            return problem.toLine(search().solve(problem.start()).orElseThrow());
        }

        @Override
        public long countQueens(int n) {
            return search().count(Queens.pairwise(n).start());
        }

        private Backtracker<Integer> search() {
            return new Backtracker<>(VariableOrder.mrv(), ValueOrder.asGiven(), inference);
        }
    }
}
