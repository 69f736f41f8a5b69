package sudoku.grader.kinds.sudoku.puzzles;

import java.util.Collections;
import java.util.EnumSet;
import java.util.OptionalLong;
import java.util.Set;
import sudoku.Clash;
import sudoku.fast.FastSolver;
import sudoku.fast.Solutions;
import sudoku.grader.kinds.Case;
import sudoku.logic.Technique;
import sudoku.puzzles.Puzzle;

/**
 * A Sudoku to solve, or to count the solutions of.
 *
 * @param answer its one solution as a line, or its number of solutions. It never leaves the grader's own JVM.
 * @param countUpTo where counting stops, if the job is to count and not to solve
 * @param techniques those that it is meant to be solved with, and so that feedback suggests
 */
public record SudokuCase(Puzzle puzzle, String answer, OptionalLong countUpTo, Set<Technique> techniques)
        implements Case {
    public SudokuCase {
        // In order, so that a case prints the same in every run.
        techniques = Collections.unmodifiableSet(EnumSet.copyOf(techniques));
    }

    /**
     * The case with its answer worked out.
     *
     * @throws IllegalArgumentException if it is to be solved, and has not exactly one solution
     */
    static SudokuCase of(Puzzle puzzle, OptionalLong countUpTo, Set<Technique> techniques) {
        if (countUpTo.isEmpty()) {
            return new SudokuCase(puzzle, solutionOf(puzzle), countUpTo, techniques);
        }
        long count = new FastSolver().solutions(puzzle.givens(), countUpTo.getAsLong()).count();
        return new SudokuCase(puzzle, Long.toString(count), countUpTo, techniques);
    }

    /** Whether the job is to count solutions. */
    public boolean isCount() {
        return countUpTo.isPresent();
    }

    @Override
    public String text() {
        return puzzle.givens();
    }

    @Override
    public String listedAs(String name) {
        return text() + " # " + name + "\n";
    }

    @Override
    public String hiddenNotice() {
        return "This puzzle is hidden, so its board is not shown.";
    }

    @Override
    public boolean buildsOnSolving() {
        return isCount();
    }

    private static String solutionOf(Puzzle puzzle) {
        Solutions solutions = new FastSolver().solutions(puzzle.givens(), 2);
        if (solutions.count() > 1) {
            throw new IllegalArgumentException(puzzle + " has several solutions, but must have just one.");
        }
        if (solutions.first().isEmpty()) {
            String why = Clash.find(puzzle.board()).map(clash -> ": " + clash).orElse("");
            throw new IllegalArgumentException(puzzle + " has no solution" + why + ".");
        }
        return solutions.first().get();
    }
}
