package sudoku.benchmarks;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import sudoku.Board;
import sudoku.Cell;

/** Choco with "not equal" on pairs. It always propagates as far as they go, so it has no plain forward checking. */
final class ChocoSolver implements GeneralSolver {
    @Override
    public String solve(String puzzle) {
        Board board = Board.parse(puzzle);
        List<Cell> cells = board.cells();
        Model model = new Model();
        IntVar[] digits = cells.stream()
                .map(cell -> board.isEmpty(cell) ? model.intVar(1, board.size()) : model.intVar(board.digitAt(cell)))
                .toArray(IntVar[]::new);
        for (int index = 0; index < cells.size(); index++) {
            for (Cell peer : board.peers(cells.get(index))) {
                if (cells.indexOf(peer) > index) {
                    model.arithm(digits[index], "!=", digits[cells.indexOf(peer)]).post();
                }
            }
        }
        solverOf(model, digits).solve();
        return Stream.of(digits).map(digit -> Integer.toString(digit.getValue())).collect(Collectors.joining());
    }

    @Override
    public long countQueens(int n) {
        Model model = new Model();
        IntVar[] queens = model.intVarArray(n, 1, n);
        for (int left = 0; left < n; left++) {
            for (int right = left + 1; right < n; right++) {
                for (int slope = -1; slope <= 1; slope++) {
                    model.arithm(queens[left], "!=", queens[right], "+", slope * (right - left)).post();
                }
            }
        }
        Solver solver = solverOf(model, queens);
        long count = 0;
        while (solver.solve()) {
            count++;
        }
        return count;
    }

    private static Solver solverOf(Model model, IntVar[] variables) {
        model.getSolver().setSearch(Search.minDomLBSearch(variables));
        return model.getSolver();
    }
}
