package sudoku.benchmarks;

import aima.core.search.csp.Assignment;
import aima.core.search.csp.CSP;
import aima.core.search.csp.Constraint;
import aima.core.search.csp.Domain;
import aima.core.search.csp.ImprovedBacktrackingStrategy;
import aima.core.search.csp.Variable;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.Board;
import sudoku.Cell;

/** aima-core, the library that goes with Russell and Norvig's book. */
record AimaSolver(ImprovedBacktrackingStrategy.Inference inference) implements GeneralSolver {
    private record Pair(List<Variable> getScope, BiPredicate<Integer, Integer> test) implements Constraint {
        @Override
        public boolean isSatisfiedWith(Assignment assignment) {
            return !(assignment.getAssignment(getScope.get(0)) instanceof Integer first
                    && assignment.getAssignment(getScope.get(1)) instanceof Integer second) || test.test(first, second);
        }
    }

    /** aima-core cannot count, so this last constraint counts each solution and then refuses it. */
    private record Counter(List<Variable> getScope, AtomicLong count) implements Constraint {
        @Override
        public boolean isSatisfiedWith(Assignment assignment) {
            return assignment.getVariables().size() < getScope.size() || count.incrementAndGet() < 0;
        }
    }

    @Override
    public String solve(String puzzle) {
        Board board = Board.parse(puzzle);
        List<Cell> cells = board.cells();
        CSP problem = problemOf(cells.size(), board.size());
        List<Variable> variables = problem.getVariables();
        for (int index = 0; index < cells.size(); index++) {
            if (!board.isEmpty(cells.get(index))) {
                problem.setDomain(variables.get(index), new Domain(List.of(board.digitAt(cells.get(index)))));
            }
            for (Cell peer : board.peers(cells.get(index))) {
                if (cells.indexOf(peer) > index) {
                    problem.addConstraint(new Pair(List.of(variables.get(index), variables.get(cells.indexOf(peer))),
                            (a, b) -> !a.equals(b)));
                }
            }
        }
        Assignment solution = search(problem);
        return variables.stream().map(cell -> solution.getAssignment(cell).toString()).collect(Collectors.joining());
    }

    @Override
    public long countQueens(int n) {
        CSP problem = problemOf(n, n);
        List<Variable> queens = problem.getVariables();
        for (int left = 0; left < n; left++) {
            for (int right = left + 1; right < n; right++) {
                int apart = right - left;
                problem.addConstraint(new Pair(List.of(queens.get(left), queens.get(right)),
                        (a, b) -> !a.equals(b) && Math.abs(a - b) != apart));
            }
        }
        Counter counter = new Counter(queens, new AtomicLong());
        problem.addConstraint(counter);
        search(problem);
        return counter.count().get();
    }

    private Assignment search(CSP problem) {
        ImprovedBacktrackingStrategy strategy = new ImprovedBacktrackingStrategy();
        strategy.setVariableSelection(ImprovedBacktrackingStrategy.Selection.MRV);
        strategy.setInference(inference);
        return strategy.solve(problem);
    }

    private static CSP problemOf(int variables, int values) {
        CSP problem = new CSP(IntStream.range(0, variables).mapToObj(index -> new Variable("v" + index)).toList());
        Domain domain = new Domain(IntStream.rangeClosed(1, values).boxed().toList());
        problem.getVariables().forEach(variable -> problem.setDomain(variable, domain));
        return problem;
    }
}
