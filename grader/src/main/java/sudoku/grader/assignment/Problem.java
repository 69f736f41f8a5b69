package sudoku.grader.assignment;

import java.util.Collections;
import java.util.EnumSet;
import java.util.OptionalLong;
import java.util.Set;
import sudoku.Clash;
import sudoku.fast.FastSolver;
import sudoku.fast.Solutions;
import sudoku.logic.Technique;
import sudoku.puzzles.Puzzle;

/**
 * A puzzle that earns points.
 *
 * @param answer its one solution as a line, or its number of solutions. It never leaves the grader's own JVM.
 * @param countUpTo where counting stops, if the task is to count and not to solve
 * @param techniques those that it is meant to be solved with, and so that feedback suggests
 */
public record Problem(Puzzle puzzle, String answer, double points, boolean hidden, boolean compulsory,
        OptionalLong countUpTo, Set<Technique> techniques) {
    public Problem {
        // In order, so that a problem prints the same in every run.
        techniques = Collections.unmodifiableSet(EnumSet.copyOf(techniques));
    }

    /**
     * A puzzle for anyone to see, to be solved.
     *
     * @throws IllegalArgumentException unless it has exactly one solution
     */
    public static Problem of(Puzzle puzzle, double points) {
        return new Problem(puzzle, solutionOf(puzzle), points, false, false, OptionalLong.empty(), Technique.ALL);
    }

    static Problem of(Puzzle puzzle, PuzzleSet set, double points) {
        String answer = set.countUpTo().isEmpty() ? solutionOf(puzzle)
                : Long.toString(new FastSolver().solutions(puzzle.givens(), set.countUpTo().getAsLong()).count());
        return new Problem(puzzle, answer, points, set.hidden(), set.compulsory(), set.countUpTo(),
                set.source().techniques());
    }

    /** Whether the task is to count solutions. */
    public boolean isCount() {
        return countUpTo.isPresent();
    }

    private static String solutionOf(Puzzle puzzle) {
        Solutions solutions = new FastSolver().solutions(puzzle.givens(), 2);
        if (solutions.count() > 1) {
            throw new IllegalArgumentException(puzzle + " has several solutions, but must have just one.");
        }
        return solutions.first().orElseThrow(() -> new IllegalArgumentException(
                puzzle + " has no solution" + Clash.find(puzzle.board()).map(clash -> ": " + clash).orElse("") + "."));
    }
}
