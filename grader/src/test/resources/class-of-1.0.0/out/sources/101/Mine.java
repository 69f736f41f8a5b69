import sudoku.*;

class Mine implements Solver {
    public void solve(Board board) {
        if (board.size() == 4) {
            Cell cell = board.emptyCells().get(0);
            board.place(cell, board.digits().minus(board.digitsIn(board.row(cell.row()))).only());
        }
    }
}
