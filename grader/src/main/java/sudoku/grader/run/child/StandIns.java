package sudoku.grader.run.child;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.Board;
import sudoku.Solver;
import sudoku.draw.Drawing;
import sudoku.draw.Gallery;
import sudoku.draw.Picture;
import sudoku.puzzles.ReportPuzzles;

/**
 * What student code calls in place of the methods that the allow-list replaces. Each has the name of the method that
 * it stands in for, and {@code Object} for any type that only the kernel has.
 */
public final class StandIns {
    private StandIns() {
    }

    /** Called before each instruction that the allow-list forbids, so that the instruction is never reached. */
    public static void refuse(String explanation) {
        throw Stop.noted(Attempt.End.REFUSED, explanation);
    }

    /** Called by a notebook's method that JShell could not compile, for want of a declaration. */
    public static void unresolved(String error) {
        throw Stop.noted(Attempt.End.UNRESOLVED, error);
    }

    /** Ends the student's code, and not the JVM. */
    public static void exit(int status) {
        // An interrupted thread can no longer change a board, so a finally block leaves it as it stood.
        Thread.currentThread().interrupt();
        throw Stop.noted(Attempt.End.EXITED, "");
    }

    /** The same. */
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    /** The {@link WorkClock}. */
    public static long nanoTime() {
        return WorkClock.nanoTime();
    }

    /** The {@link WorkClock}. */
    public static long currentTimeMillis() {
        return WorkClock.currentTimeMillis();
    }

    /** The {@link WorkClock}. */
    public static Instant now() {
        return Instant.ofEpochMilli(WorkClock.currentTimeMillis());
    }

    /** An exercise that has not been attempted. */
    public static Object todo() {
        throw new UnsupportedOperationException("This is still todo(). Replace it with your code.");
    }

    /** Runs the solver on a copy of the board, for whatever else that does. */
    public static Object replay(Solver solver, Board board) {
        boardLeftBy(solver, board);
        return null;
    }

    /** Runs the solver on the report's problems. */
    public static Gallery tryOnProblems(Solver solver) {
        return new Gallery(ReportPuzzles.PROBLEMS.stream()
                .map(problem -> Picture.of(boardLeftBy(solver, problem.board()))).toList());
    }

    /** The same, and lists those that it solves. */
    public static String solvableProblems(Solver solver) {
        return IntStream.rangeClosed(1, ReportPuzzles.PROBLEMS.size())
                .filter(number -> boardLeftBy(solver, ReportPuzzles.PROBLEMS.get(number - 1).board()).isSolved())
                .mapToObj(Integer::toString).collect(Collectors.joining(","));
    }

    /** The pictures in a row. */
    public static Gallery sideBySide(Picture... pictures) {
        return new Gallery(List.of(pictures));
    }

    /** No table, since nobody is there to see it. */
    public static Object tableOf(List<?> rows) {
        return null;
    }

    /** No chart. */
    public static Drawing chart(Object table, String quantity) {
        return null;
    }

    /** No chart. */
    public static Drawing logChart(Object table, String quantity) {
        return null;
    }

    /** As in the kernel, what the solver throws does not end the cell. */
    private static Board boardLeftBy(Solver solver, Board start) {
        Board board = start.copy();
        try {
            solver.solve(board);
            return board;
        } catch (RuntimeException | AssertionError | StackOverflowError shownUnderThePicture) {
            return board;
        }
    }
}
