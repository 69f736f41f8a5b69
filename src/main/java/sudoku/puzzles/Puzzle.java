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
        if (!isPlain9x9(givens)) {
            givens = Board.parse(givens).toLine();
        }
    }

    /** The number of rows: 4, 9, 16 or 25. */
    public int size() {
        return (int) Math.sqrt(givens.length());
    }

    /** A new board that holds the givens. */
    public Board board() {
        return Board.parse(givens);
    }

    @Override
    public String toString() {
        return name;
    }

    // Making a board takes longer than solving it, and files hold millions of these.
    private static boolean isPlain9x9(String line) {
        boolean plain = line.length() == 81;
        for (int i = 0; plain && i < 81; i++) {
            char symbol = line.charAt(i);
            plain = symbol == '.' | symbol >= '1' & symbol <= '9';
        }
        return plain;
    }
}
