import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Line;
import sudoku.nonogram.Mark;

/** A placement is the bits of a long. Rows and columns strike out each other's, and a search picks among the rest. */
public class BitDomains implements NonogramSolver {
    private int height;

    @Override
    public void solve(Grid grid) {
        height = grid.puzzle().height();
        List<List<Long>> domains = new ArrayList<>();
        for (Line line : grid.puzzle().lines()) {
            domains.add(placements(grid.puzzle().clue(line).runs(), 0, grid.marks(line).size()));
        }
        List<List<Long>> solved = search(domains).orElseThrow();
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < grid.puzzle().width(); column++) {
                grid.set(row + 1, column + 1, (solved.get(row).get(0) >> column & 1) == 1 ? Mark.FILLED : Mark.EMPTY);
            }
        }
    }

    private List<Long> placements(List<Integer> runs, int from, int length) {
        List<Long> all = new ArrayList<>(runs.isEmpty() ? List.of(0L) : List.of());
        for (int start = from; !runs.isEmpty() && start + runs.get(0) <= length; start++) {
            for (long rest : placements(runs.subList(1, runs.size()), start + runs.get(0) + 1, length)) {
                all.add(rest | (1L << runs.get(0)) - 1 << start);
            }
        }
        return all;
    }

    private Optional<List<List<Long>>> search(List<List<Long>> domains) {
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int line = 0; line < domains.size(); line++) {
                changed |= strikeAcross(line, domains);
            }
        }
        List<Long> fewest = domains.stream().filter(domain -> domain.size() != 1)
                .min(Comparator.comparingInt(List::size)).orElse(null);
        return fewest == null ? Optional.of(domains) : fewest.stream().map(guess -> search(domains.stream()
                .<List<Long>>map(domain -> new ArrayList<>(domain == fewest ? List.of(guess) : domain)).toList()))
                .flatMap(Optional::stream).findFirst();
    }

    private boolean strikeAcross(int line, List<List<Long>> domains) {
        long canFill = domains.get(line).stream().reduce(0L, (one, other) -> one | other);
        long mustFill = domains.get(line).stream().reduce(-1L, (one, other) -> one & other);
        List<List<Long>> across = line < height ? domains.subList(height, domains.size()) : domains.subList(0, height);
        int place = line < height ? line : line - height;
        boolean changed = false;
        for (int cell = 0; cell < across.size(); cell++) {
            long least = mustFill >> cell & 1;
            long most = canFill >> cell & 1;
            if (least >= most) {
                changed |= across.get(cell).removeIf(each -> (each >> place & 1) < least || (each >> place & 1) > most);
            }
        }
        return changed;
    }
}
