import java.util.*; import java.util.concurrent.*; import java.util.function.*; import java.util.regex.*; import java.util.stream.*; import java.io.*; import java.math.*; import java.net.*; import sudoku.*; import sudoku.draw.*; import sudoku.fast.*; import sudoku.logic.*; import sudoku.methods.*; import sudoku.puzzles.*; import static sudoku.puzzles.ReportPuzzles.*;
class $Notebook { static void printf(String format, Object... values) { System.out.printf(format, values); }
static
var size = 4;
/*var*/
static
int[] sizes = new int[1];
static {
sizes[0] = size;
}
static
class Mine implements Solver {
    public void solve(Board board) {
        if (board.size() == sizes[0]) {
            Cell cell = board.emptyCells().get(0);
            board.place(cell, board.digits().minus(board.digitsIn(board.row(cell.row()))).only());
        }
    }
}
}
