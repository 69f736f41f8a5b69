package sudoku.cli.solving;

import java.util.Locale;
import java.util.function.Function;
import sudoku.methods.Backtracking;
import sudoku.methods.BoxScan;
import sudoku.methods.CellDomains;
import sudoku.methods.GenerateAndTest;
import sudoku.methods.HiddenSingles;
import sudoku.methods.Method;
import sudoku.methods.PartialDomains;
import sudoku.methods.Search;
import sudoku.methods.UnitDomains;
import sudoku.puzzles.Puzzle;

/** The methods that {@code --method} can name. */
enum MethodName {
    GENERATE_AND_TEST(new GenerateAndTest()),
    BACKTRACKING(new Backtracking()),
    BOX_SCAN(new BoxScan()),
    CELL_DOMAINS(new CellDomains()),
    UNIT_DOMAINS(new UnitDomains()),
    HIDDEN_SINGLES(new HiddenSingles()),
    PARTIAL_DOMAINS(PartialDomains.asDescribed()),
    PARTIAL_DOMAINS_RECONSTRUCTED(PartialDomains.reconstructed()),
    SEARCH(new Search()),
    LOGIC((Puzzle puzzle) -> SolveReport.ofLogic(puzzle)),
    FAST((Puzzle puzzle) -> SolveReport.ofFastSolver(puzzle));

    private final Function<Puzzle, SolveReport> solver;

    MethodName(Method method) {
        solver = puzzle -> SolveReport.of(method, puzzle);
    }

    MethodName(Function<Puzzle, SolveReport> solver) {
        this.solver = solver;
    }

    SolveReport run(Puzzle puzzle) {
        return solver.apply(puzzle);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
