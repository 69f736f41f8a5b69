package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.logic.PencilMarks;

/** The pencil marks that answers are tried on. They are the same on every run. Callers must not change them. */
final class PracticeMarks {
    private static final int CROSSED_OUT_BOARDS = 40;
    /** Most are one of a few pairs, so that a unit often has two naked pairs and rows often form an X-Wing. */
    private static final List<DigitSet> MARKS_TO_KEEP = List.of(
            DigitSet.of(1, 2), DigitSet.of(3, 4), DigitSet.of(1, 2), DigitSet.of(3, 4),
            DigitSet.of(1, 4), DigitSet.of(2, 3), DigitSet.of(1, 2, 3), DigitSet.of(4));
    private static final List<PencilMarks> ALL = make();

    private PracticeMarks() {
    }

    /** Those of the practice boards; and some on an empty board, whose digits give nothing away. */
    static List<PencilMarks> all() {
        return ALL;
    }

    private static List<PencilMarks> make() {
        List<PencilMarks> all = new ArrayList<>();
        for (Board board : PracticeBoards.solvable()) {
            all.add(PencilMarks.of(board.copy()));
        }
        Random random = new Random(7);
        for (int made = 0; made < CROSSED_OUT_BOARDS; made++) {
            all.add(crossedOut(random));
        }
        return List.copyOf(all);
    }

    private static PencilMarks crossedOut(Random random) {
        PencilMarks marks = PencilMarks.of(Board.empty(4));
        for (Cell cell : marks.board().cells()) {
            DigitSet kept = MARKS_TO_KEEP.get(random.nextInt(MARKS_TO_KEEP.size()));
            for (int digit : marks.at(cell).minus(kept)) {
                marks.crossOut(cell, digit);
            }
        }
        return marks;
    }
}
