import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import sudoku.referee.Answer;
import sudoku.referee.PuzzleOptions;
import sudoku.referee.Referee;
import sudoku.referee.Ruling;

/** The rules of completing a board of queens. */
public class QueensReferee implements Referee {
    private record Queen(int row, int column) {
        boolean attacks(Queen other) {
            return !equals(other) && (row == other.row || column == other.column
                    || Math.abs(row - other.row) == Math.abs(column - other.column));
        }

        boolean isAt(int someRow, int someColumn) {
            return row == someRow && column == someColumn;
        }
    }

    /** It keeps a few queens of a full board, so the puzzle is sure to have a solution. */
    @Override
    public String generate(PuzzleOptions options, Random random) {
        int size = options.number("size", 8);
        List<Queen> queens = new ArrayList<>();
        if (!fill(queens, size, random)) {
            throw new IllegalArgumentException("No board of size " + size + " has a solution.");
        }
        Collections.shuffle(queens, random);
        List<Queen> given = queens.subList(0, options.number("queens", 1));
        StringBuilder puzzle = new StringBuilder(size + "\n");
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                puzzle.append(given.contains(new Queen(row, column)) ? "Q" : ".")
                        .append(column < size - 1 ? " " : "\n");
            }
        }
        return puzzle.toString();
    }

    @Override
    public Ruling judge(String puzzle, Answer answer) {
        String[] parts = puzzle.split("\n", 2);
        int size = Integer.parseInt(parts[0]);
        String[][] cells = answer.words(size, size);
        List<Queen> queens = queensOn(cells);
        for (Queen given : queensOn(new Answer(parts[1]).words(size, size))) {
            if (!queens.contains(given)) {
                return Ruling.wrong("Moves a given queen", "The queen of row " + (given.row() + 1) + " is gone.")
                        .showing(cells, given::isAt);
            }
        }
        for (Queen one : queens) {
            if (queens.stream().anyMatch(one::attacks)) {
                return Ruling.wrong("Lets queens attack each other",
                                "The queen of row " + (one.row() + 1) + " attacks another.")
                        .withHint("Check rows, columns and both diagonals, and do not forget the given queens.")
                        .showing(cells, (row, column) -> one.isAt(row, column)
                                || queens.contains(new Queen(row, column)) && one.attacks(new Queen(row, column)));
            }
        }
        return queens.size() == size ? Ruling.solved()
                : Ruling.stuck("Leaves queens out", "It has " + queens.size() + " of the " + size + " queens.");
    }

    private static List<Queen> queensOn(String[][] cells) {
        List<Queen> queens = new ArrayList<>();
        for (int row = 0; row < cells.length; row++) {
            for (int column = 0; column < cells.length; column++) {
                if (cells[row][column].equals("Q")) {
                    queens.add(new Queen(row, column));
                } else if (!cells[row][column].equals(".")) {
                    throw new Answer.Unreadable("Line " + (row + 1) + " has something other than Q and dots.");
                }
            }
        }
        return queens;
    }

    private static boolean fill(List<Queen> queens, int size, Random random) {
        List<Integer> columns = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        Collections.shuffle(columns, random);
        for (int column : columns) {
            Queen next = new Queen(queens.size(), column);
            if (queens.stream().noneMatch(next::attacks)) {
                queens.add(next);
                if (queens.size() == size || fill(queens, size, random)) {
                    return true;
                }
                queens.remove(next);
            }
        }
        return false;
    }
}
