package sudoku.methods;

import java.util.ArrayList;
import java.util.List;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Idea;
import sudoku.SolutionCounter;
import sudoku.Uses;

/**
 * Deduce. When stuck, assume a digit and go on; on a contradiction, retract it and all that followed from it. This
 * solves every puzzle that has a solution, though at worst in time exponential in the number of empty cells.
 */
@Uses({Idea.UNIT_DOMAINS, Idea.SEARCH})
public final class Search implements Method, SolutionCounter {
    private final DeducingMethod deduction;
    private final CellChoice choice;

    /** The report's method: unit domains between assumptions. It assumes where candidates are fewest. */
    public Search() {
        this(new UnitDomains(), CellChoice.FEWEST_CANDIDATES);
    }

    /** A search with this deduction between assumptions, and this choice of where to assume. */
    public Search(DeducingMethod deduction, CellChoice choice) {
        this.deduction = deduction;
        this.choice = choice;
    }

    @Override
    public Run run(Board board) {
        Run deduced = deduction.run(board);
        if (deduced.ending() != Ending.STUCK) {
            return deduced;
        }
        Cell cell = choice.pick(board);
        DigitSet candidates = CellDomains.candidates(board, cell);
        long guesses = 0;
        for (int digit : candidates) {
            Step assumption = Step.assumption(cell, digit, candidates);
            assumption.applyTo(board);
            Run rest = run(board);
            guesses += 1 + rest.guesses();
            if (rest.isSolved()) {
                return Run.ended(board, Ending.SOLVED, joined(deduced, assumption, rest), guesses);
            }
            retract(assumption, rest);
        }
        return Run.contradicted(board, Contradiction.everyGuessFails(List.of(cell)), deduced.cycles(), guesses);
    }

    /** Counts on copies, so the board is left as it is. */
    @Override
    public long count(Board board, long limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("The limit of a count cannot be negative, but is " + limit + ".");
        }
        Board trial = board.copy();
        Ending ending = deduction.run(trial).ending();
        if (ending != Ending.STUCK) {
            return ending == Ending.SOLVED ? Math.min(1, limit) : 0;
        }
        Cell cell = choice.pick(trial);
        long found = 0;
        for (int digit : CellDomains.candidates(trial, cell)) {
            if (found < limit) {
                trial.place(cell, digit);
                found += count(trial, limit - found);
            }
        }
        return found;
    }

    private static void retract(Step assumption, Run failed) {
        String why = failed.contradiction().orElseThrow().reason();
        List<Step> consequences = failed.steps();
        for (int i = consequences.size() - 1; i >= 0; i--) {
            failed.board().erase(consequences.get(i).cell(), why);
        }
        failed.board().erase(assumption.cell(), "it cannot be " + assumption.digit() + ", because then " + why);
    }

    private static List<Cycle> joined(Run before, Step assumption, Run after) {
        List<Cycle> cycles = new ArrayList<>(before.cycles());
        cycles.add(new Cycle(List.of(assumption)));
        cycles.addAll(after.cycles());
        return cycles;
    }
}
