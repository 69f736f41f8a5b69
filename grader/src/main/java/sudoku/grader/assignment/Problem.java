package sudoku.grader.assignment;

import sudoku.Board;
import sudoku.methods.CellChoice;
import sudoku.methods.HiddenSingles;
import sudoku.methods.Search;
import sudoku.puzzles.Puzzle;

/**
 * A puzzle that earns points.
 *
 * @param solution its one solution, as a line. It never leaves the grader's own JVM.
 */
public record Problem(Puzzle puzzle, String solution, int points) {
    /**
     * Solves the puzzle, to judge students' boards by.
     *
     * @throws IllegalArgumentException unless it has exactly one solution
     */
    public static Problem of(Puzzle puzzle, int points) {
        Search search = new Search(new HiddenSingles(), CellChoice.FEWEST_CANDIDATES);
        Board board = puzzle.board();
        if (search.count(board, 2) > 1) {
            throw new IllegalArgumentException(puzzle + " has several solutions, but must have just one.");
        }
        search.run(board).contradiction().ifPresent(why -> {
            throw new IllegalArgumentException(puzzle + " has no solution: " + why + ".");
        });
        return new Problem(puzzle, board.toLine(), points);
    }
}
