package sudoku.grader.kinds.sudoku;

import java.util.Collections;
import java.util.EnumSet;
import java.util.OptionalLong;
import java.util.Set;
import sudoku.Board;
import sudoku.Clash;
import sudoku.fast.FastSolver;
import sudoku.fast.Solutions;
import sudoku.grader.kinds.Case;
import sudoku.logic.Technique;
import sudoku.puzzles.Puzzle;
import sudoku.runtime.board.BoardVerdict;
import sudoku.runtime.child.Outcome;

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
     * A puzzle to be solved.
     *
     * @throws IllegalArgumentException unless it has exactly one solution
     */
    public static SudokuCase of(Puzzle puzzle) {
        return of(puzzle, OptionalLong.empty(), Technique.ALL);
    }

    static SudokuCase of(Puzzle puzzle, OptionalLong countUpTo, Set<Technique> techniques) {
        String answer = countUpTo.isEmpty() ? solutionOf(puzzle)
                : Long.toString(new FastSolver().solutions(puzzle.givens(), countUpTo.getAsLong()).count());
        return new SudokuCase(puzzle, answer, countUpTo, techniques);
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

    /** Judges the board or the count of an attempt that returned. */
    BoardVerdict verdictOn(BoardAttempt attempt) {
        if (!isCount()) {
            return BoardVerdict.of(puzzle, Board.parse(answer), attempt.standing());
        } else if (attempt.count().equals(answer)) {
            return new BoardVerdict(Outcome.SOLVED, "");
        }
        return new BoardVerdict(Outcome.WRONG, "Counted " + attempt.count() + ", not " + answer + ".");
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
