import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Idea;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.Uses;

/** Has no recursion and never takes a digit back: each guess is made on a copy, which waits on a stack. */
@Uses({Idea.UNIT_DOMAINS, Idea.GENERATE_AND_TEST})
public class StackOfBoards implements Solver {
    @Override
    public void solve(Board board) {
        Deque<Board> untried = new ArrayDeque<>(List.of(board.copy()));
        while (!untried.isEmpty()) {
            Board trial = untried.pop();
            if (!deduce(trial)) {
                continue;
            }
            if (trial.isFull()) {
                board.fill(trial.toArray());
                return;
            }
            Cell cell = trial.emptyCells().get(0);
            domain(trial, cell).stream().forEach(digit -> {
                Board guess = trial.copy();
                guess.place(cell, digit);
                untried.push(guess);
            });
        }
    }

    /** Fills each cell whose domain has one digit. Returns false if a domain runs out. */
    private static boolean deduce(Board board) {
        boolean changed = true;
        while (changed) {
            changed = false;
            for (Cell cell : board.emptyCells()) {
                BitSet domain = domain(board, cell);
                if (domain.isEmpty()) {
                    return false;
                }
                if (domain.cardinality() == 1) {
                    board.place(cell, domain.nextSetBit(1));
                    changed = true;
                }
            }
        }
        return true;
    }

    private static BitSet domain(Board board, Cell cell) {
        List<Unit> units = board.unitsOf(cell);
        BitSet domain = unused(board, units.get(0));
        domain.and(unused(board, units.get(1)));
        domain.and(unused(board, units.get(2)));
        return domain;
    }

    private static BitSet unused(Board board, Unit unit) {
        BitSet unused = new BitSet();
        unused.set(1, board.size() + 1);
        unit.forEach(cell -> unused.clear(board.digitAt(cell)));
        return unused;
    }
}
