package sudoku.puzzles;

import sudoku.Board;

/**
 * A named set of givens. Unlike a board it never changes, so any number of solvers can start from it.
 *
 * @param name what to call it in messages and tables
 * @param givens any text that {@link Board#parse} reads; it is kept as one line
 */
public record Puzzle(String name, String givens) {
    public Puzzle {
        givens = Board.parse(givens).toLine();
    }

    /** A new board that holds the givens. */
    public Board board() {
        return Board.parse(givens);
    }

    @Override
    public String toString() {
        return name;
    }
}
