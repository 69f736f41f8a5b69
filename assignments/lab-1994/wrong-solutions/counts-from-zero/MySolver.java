// check shows: Counts cells from 0

import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;

/** Numbers rows and columns as an array does, where a cell's start at 1. */
public class MySolver implements Solver {
    @Override
    public void solve(Board board) {
        for (int row = 0; row < 9; row++) {
            for (int column = 0; column < 9; column++) {
                Cell cell = new Cell(row, column);
                DigitSet candidates = board.digits().minus(board.digitsIn(board.peers(cell)));
                if (board.isEmpty(cell) && candidates.size() == 1) {
                    board.place(cell, candidates.only());
                }
            }
        }
    }
}
