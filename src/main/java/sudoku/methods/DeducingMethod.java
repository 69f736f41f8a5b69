package sudoku.methods;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.Board;

/**
 * A method that never guesses. It works in cycles: find all that follows from the board as it stands, then place it.
 * It stops at the first cycle that finds nothing, or finds a contradiction; such a cycle places nothing.
 */
public abstract sealed class DeducingMethod implements Method
        permits BoxScan, CellDomains, HiddenSingles, PartialDomains, UnitDomains {

    DeducingMethod() {
    }

    /** Sets up what the method keeps during a run. Unless it says otherwise, it keeps nothing and reads the board. */
    Domains domains(Board board) {
        return cell -> CellDomains.candidates(board, cell);
    }

    /** Makes one pass over the board, without changing it. */
    abstract void deduce(Board board, Domains domains, CycleLog log);

    @Override
    public final Run run(Board board) {
        Optional<Contradiction> clash = Contradiction.clashOn(board);
        if (clash.isPresent()) {
            return Run.contradicted(board, clash.get(), List.of(), 0);
        }
        Domains domains = domains(board);
        List<Cycle> cycles = new ArrayList<>();
        while (true) {
            CycleLog log = new CycleLog(board);
            deduce(board, domains, log);
            if (log.contradiction().isPresent()) {
                return Run.contradicted(board, log.contradiction().get(), cycles, 0);
            }
            if (log.isEmpty()) {
                return Run.ended(board, board.isFull() ? Ending.SOLVED : Ending.STUCK, cycles, 0);
            }
            for (Step step : log.steps()) {
                step.applyTo(board);
                domains.settle(step.cell(), step.digit());
            }
            cycles.add(new Cycle(log.steps()));
        }
    }
}
