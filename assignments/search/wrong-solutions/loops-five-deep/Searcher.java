// check shows: Breaks rules of style

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.SolutionCounter;
import sudoku.Solver;
import sudoku.Unit;

/** Gets every answer right, but with loops five deep. */
public class Searcher implements Solver, SolutionCounter {
    private record Guess(Cell cell, int digit) { }

    private int[][] solution;

    @Override
    public void solve(Board board) {
        if (count(board, 1) > 0) {
            board.fill(solution);
        }
    }

    @Override
    public long count(Board board, long limit) {
        for (List<Unit> units : List.of(board.rows(), board.columns(), board.boxes())) {
            for (Unit unit : units) {
                for (int digit : board.digits()) {
                    for (Cell one : unit) {
                        for (Cell other : unit) { // The mistake
                            if (!one.equals(other) && board.digitAt(one) == digit && board.digitAt(other) == digit) {
                                return 0;
                            }
                        }
                    }
                }
            }
        }
        return search(board.copy(), limit);
    }

    private long search(Board board, long limit) {
        if (board.isFull()) {
            solution = board.toArray();
            return 1;
        }
        long found = 0;
        for (Guess guess : fewestGuesses(board)) {
            if (found < limit) {
                board.place(guess.cell(), guess.digit());
                found += search(board, limit - found);
                board.erase(guess.cell());
            }
        }
        return found;
    }

    /** The digits that a cell can take, or the cells of a unit that can take a digit: whichever are fewest. */
    private static List<Guess> fewestGuesses(Board board) {
        List<List<Guess>> choices = new ArrayList<>();
        Map<Cell, DigitSet> domains = new HashMap<>();
        for (Cell cell : board.emptyCells()) {
            domains.put(cell, board.digits().minus(board.digitsIn(board.peers(cell))));
            List<Guess> digits = new ArrayList<>();
            domains.get(cell).forEach(digit -> digits.add(new Guess(cell, digit)));
            if (digits.size() <= 1) {
                return digits;
            }
            choices.add(digits);
        }
        for (Unit unit : board.units()) {
            for (int digit : board.digits().minus(board.digitsIn(unit))) {
                choices.add(unit.cells().stream()
                        .filter(cell -> board.isEmpty(cell) && domains.get(cell).contains(digit))
                        .map(cell -> new Guess(cell, digit)).toList());
            }
        }
        return Collections.min(choices, Comparator.comparingInt(List::size));
    }
}
