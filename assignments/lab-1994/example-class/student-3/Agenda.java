package propagation;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.TreeSet;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Idea;
import sudoku.Solver;
import sudoku.Uses;

/** Never sweeps the board. Each filled cell waits in a queue for its turn to narrow the domains of its peers. */
@Uses(Idea.CELL_DOMAINS)
public class Agenda implements Solver {
    @Override
    public void solve(Board board) {
        Map<Cell, TreeSet<Integer>> domains = new HashMap<>();
        Queue<Cell> news = new ArrayDeque<>();
        for (Cell cell : board.cells()) {
            if (board.isEmpty(cell)) {
                domains.put(cell, new TreeSet<>());
                board.digits().forEach(domains.get(cell)::add);
            } else {
                news.add(cell);
            }
        }
        while (!news.isEmpty()) {
            Cell filled = news.remove();
            for (Cell peer : board.peers(filled)) {
                TreeSet<Integer> domain = domains.get(peer);
                if (domain != null && domain.remove(board.digitAt(filled)) && domain.size() == 1) {
                    board.place(peer, domains.remove(peer).first(), filled + " took its last rival");
                    news.add(peer);
                }
            }
        }
    }
}
