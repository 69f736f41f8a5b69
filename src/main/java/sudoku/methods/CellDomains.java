package sudoku.methods;

import java.util.HashMap;
import java.util.Map;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Idea;
import sudoku.Uses;

/**
 * Each empty cell keeps its set of candidates. One left settles the cell: a naked single. None left is a contradiction.
 * Reading a cell's candidates takes one set; settling a cell touches the set of each of its peers.
 */
@Uses(Idea.CELL_DOMAINS)
public final class CellDomains extends DeducingMethod {
    /** The digits that none of the cell's peers holds. */
    public static DigitSet candidates(Board board, Cell cell) {
        return board.digits().minus(board.digitsIn(board.peers(cell)));
    }

    @Override
    Domains domains(Board board) {
        return new SetPerCell(board);
    }

    @Override
    void deduce(Board board, Domains domains, CycleLog log) {
        findNakedSingles(board, domains, log);
    }

    static void findNakedSingles(Board board, Domains domains, CycleLog log) {
        for (Cell cell : board.emptyCells()) {
            DigitSet candidates = domains.candidates(cell);
            if (candidates.isEmpty()) {
                log.add(Contradiction.noCandidate(cell));
            } else if (candidates.size() == 1) {
                log.add(Step.nakedSingle(cell, candidates));
            }
        }
    }

    static final class SetPerCell implements Domains {
        private final Board board;
        private final Map<Cell, DigitSet> sets = new HashMap<>();

        SetPerCell(Board board) {
            this.board = board;
            board.emptyCells().forEach(cell -> sets.put(cell, CellDomains.candidates(board, cell)));
        }

        @Override
        public DigitSet candidates(Cell cell) {
            return sets.get(cell);
        }

        @Override
        public void settle(Cell cell, int digit) {
            sets.remove(cell);
            for (Cell peer : board.peers(cell)) {
                sets.computeIfPresent(peer, (same, candidates) -> candidates.without(digit));
            }
        }
    }
}
