import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Idea;
import sudoku.SolutionCounter;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.Uses;

/**
 * Search that treats "this cell needs a digit" and "this unit needs this digit somewhere" alike, as needs, and always
 * works on the need with the fewest ways left. A single is a need with one way, and a contradiction one with none.
 */
@Uses({Idea.CELL_DOMAINS, Idea.HIDDEN_SINGLES, Idea.SEARCH})
public class Searcher implements Solver, SolutionCounter {
    /** Something that exactly one placement must provide. */
    private static final class Need {
        private final List<Placement> ways = new ArrayList<>();
        private int waysLeft;
        private boolean met;
        private int failures = 1;
    }

    /** A digit in a cell, and the four needs that it would meet. */
    private static final class Placement {
        private final Cell cell;
        private final int digit;
        private final List<Need> needs = new ArrayList<>();
        /** How many of those needs another placement has met. */
        private int blocks;

        Placement(Cell cell, int digit) {
            this.cell = cell;
            this.digit = digit;
        }
    }

    private final List<Need> needs = new ArrayList<>();
    private final List<Placement> chosen = new ArrayList<>();

    @Override
    public void solve(Board board) {
        describe(board);
        search(1, solution -> solution.forEach(placement -> board.place(placement.cell, placement.digit)));
    }

    @Override
    public long count(Board board, long limit) {
        describe(board);
        return search(limit, solution -> { });
    }

    /** A given is a cell with one way to be filled, so givens that clash need no code of their own. */
    private void describe(Board board) {
        int size = board.size();
        needs.clear();
        for (int i = 0; i < 4 * size * size; i++) {
            needs.add(new Need());
        }
        for (Cell cell : board.cells()) {
            for (int digit : board.digits()) {
                if (board.isEmpty(cell) || board.digitAt(cell) == digit) {
                    Placement placement = new Placement(cell, digit);
                    link(placement, (cell.row() - 1) * size + cell.column() - 1);
                    for (Unit unit : board.unitsOf(cell)) {
                        link(placement, ((1 + unit.kind().ordinal()) * size + unit.number() - 1) * size + digit - 1);
                    }
                }
            }
        }
    }

    private void link(Placement placement, int index) {
        Need need = needs.get(index);
        need.ways.add(placement);
        need.waysLeft++;
        placement.needs.add(need);
    }

    private long search(long limit, Consumer<List<Placement>> onSolution) {
        Need need = tightest();
        if (need == null) {
            onSolution.accept(chosen);
            return 1;
        }
        need.failures += need.waysLeft == 0 ? 1 : 0;
        long found = 0;
        for (Placement placement : need.ways) {
            if (placement.blocks == 0 && found < limit) {
                chosen.add(placement);
                setChosen(placement, true);
                found += search(limit - found, onSolution);
                setChosen(placement, false);
                chosen.remove(chosen.size() - 1);
            }
        }
        return found;
    }

    /** The unmet need with the fewest ways, and of those the one that has failed most; or null if all are met. */
    private Need tightest() {
        Need best = null;
        for (Need need : needs) {
            if (!need.met && (best == null || need.waysLeft < best.waysLeft
                    || need.waysLeft == best.waysLeft && need.failures > best.failures)) {
                best = need;
            }
        }
        return best;
    }

    private static void setChosen(Placement placement, boolean on) {
        for (Need need : placement.needs) {
            need.met = on;
            for (Placement rival : need.ways) {
                boolean wasOpen = rival.blocks == 0;
                rival.blocks += on ? 1 : -1;
                if (wasOpen != (rival.blocks == 0)) {
                    rival.needs.forEach(other -> other.waysLeft += on ? -1 : 1);
                }
            }
        }
    }
}
