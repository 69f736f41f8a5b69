package sudoku.methods;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import sudoku.Board;
import sudoku.Cell;

/** Boards for property tests, each determined by its random source. */
public final class RandomPuzzles {
    private RandomPuzzles() {
    }

    /** A puzzle that has this solution and no other. */
    public record Proper(Board board, Board solution) { }

    /** Erases cells from a random solution, up to a random number of them, so long as it stays the only one. */
    public static Proper proper(int size, Random random) {
        Board solution = solution(size, random);
        Board board = Board.empty(size);
        board.fill(solution.toArray());
        List<Cell> cells = shuffled(board.cells(), random);
        int tries = size <= 9 ? cells.size() - random.nextInt(cells.size() / 3) : cells.size() * 2 / 5;
        for (Cell cell : cells.subList(0, tries)) {
            board.erase(cell);
            if (!hasOneSolution(board, cell)) {
                board.place(cell, solution.digitAt(cell));
            }
        }
        return new Proper(Board.of(board.toArray()), solution);
    }

    /** Digits strewn at random without a clash. The board may have no solution, one or many. */
    public static Board strewn(int size, Random random) {
        Board board = Board.empty(size);
        for (Cell cell : shuffled(board.cells(), random).subList(0, size + random.nextInt(size * size / 2))) {
            int digit = 1 + random.nextInt(size);
            if (CellDomains.candidates(board, cell).contains(digit)) {
                board.place(cell, digit);
            }
        }
        return Board.of(board.toArray());
    }

    private static boolean hasOneSolution(Board board, Cell erased) {
        return CellDomains.candidates(board, erased).size() == 1 || new Search().count(board, 2) == 1;
    }

    private static Board solution(int size, Random random) {
        Board board = Board.empty(size);
        List<Integer> digits = new ArrayList<>();
        board.digits().forEach(digits::add);
        List<Integer> names = shuffled(digits, random);
        if (size == 9) {
            // The boxes on the diagonal constrain each other in no way, so any filling of them can be finished.
            for (int box : List.of(1, 5, 9)) {
                List<Cell> cells = shuffled(board.box(box).cells(), random);
                digits.forEach(digit -> board.place(cells.get(digit - 1), digit));
            }
            return new Search().run(board).board();
        }
        for (Cell cell : board.cells()) {
            int shift = (cell.row() - 1) * board.boxSize() + (cell.row() - 1) / board.boxSize();
            board.place(cell, names.get((shift + cell.column()) % size));
        }
        return board;
    }

    private static <T> List<T> shuffled(List<T> items, Random random) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }
}
