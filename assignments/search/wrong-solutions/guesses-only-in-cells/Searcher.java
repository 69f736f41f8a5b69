// check shows: Is too slow

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Clash;
import sudoku.DigitSet;
import sudoku.SolutionCounter;
import sudoku.Solver;
import sudoku.Unit;

/** Finds hidden singles, but guesses only on the digits of a cell, and so falls into the trap. */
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
        return Clash.find(board).isPresent() ? 0 : search(board.copy(), limit);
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

    /** A single if there is one, and otherwise the digits of the cell that has fewest. */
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
                List<Guess> places = unit.cells().stream()
                        .filter(cell -> board.isEmpty(cell) && domains.get(cell).contains(digit))
                        .map(cell -> new Guess(cell, digit)).toList();
                if (places.size() <= 1) { // The mistake
                    return places;
                }
            }
        }
        return Collections.min(choices, Comparator.comparingInt(List::size));
    }
}
