package sudoku.benchmarks;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.variables.IntVar;
import sudoku.Board;
import sudoku.Unit;

/** Sudoku as a textbook would give it to a general constraint solver: one all-different for each unit. */
final class ChocoModel {
    private ChocoModel() {
    }

    static long count(Board board, long limit) {
        Model model = new Model();
        IntVar[] cells = board.cells().stream()
                .map(cell -> board.isEmpty(cell) ? model.intVar(1, board.size()) : model.intVar(board.digitAt(cell)))
                .toArray(IntVar[]::new);
        for (Unit unit : board.units()) {
            model.allDifferent(unit.cells().stream()
                    .map(cell -> cells[(cell.row() - 1) * board.size() + cell.column() - 1])
                    .toArray(IntVar[]::new)).post();
        }
        Solver solver = model.getSolver();
        long found = 0;
        while (found < limit && solver.solve()) {
            found++;
        }
        return found;
    }
}
