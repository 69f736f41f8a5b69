package sudoku.methods;

import java.util.List;
import java.util.Optional;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Idea;
import sudoku.Unit;
import sudoku.Uses;

/** For each digit that a box lacks, mark the cells that rows and columns allow. One such cell settles it. */
@Uses(Idea.BOX_SCAN)
public final class BoxScan extends DeducingMethod {
    private final DigitSet digits;

    /** Scans for every digit. */
    public BoxScan() {
        this(DigitSet.upTo(25));
    }

    /** Scans for these digits alone, as a person does who looks for all the 1s first. */
    public BoxScan(DigitSet digits) {
        this.digits = digits;
    }

    /** The empty cells of the box that have the digit in neither their row nor their column. */
    public static List<Cell> places(Board board, Unit box, int digit) {
        return box.cells().stream()
                .filter(board::isEmpty)
                .filter(cell -> !board.digitsIn(board.row(cell.row())).contains(digit))
                .filter(cell -> !board.digitsIn(board.column(cell.column())).contains(digit))
                .toList();
    }

    @Override
    void deduce(Board board, Domains domains, CycleLog log) {
        for (Unit box : board.boxes()) {
            for (int digit : UnitDomains.lacking(board, box).intersect(digits)) {
                List<Cell> places = places(board, box, digit);
                if (places.isEmpty()) {
                    log.add(Contradiction.noPlace(box, digit));
                } else if (places.size() == 1) {
                    Cell cell = places.get(0);
                    log.add(new Step(Rule.BOX_SCAN, cell, digit, domains.candidates(cell), Optional.of(box)));
                }
            }
        }
    }
}
