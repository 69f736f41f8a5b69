package sudoku.kernel.lessons;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.logic.PencilMarks;

/** The pencil marks that answers are tried on. They are the same on every run. Callers must not change them. */
final class PracticeMarks {
    private static final int CROSSED_OUT_BOARDS = 40;
    private static final List<PencilMarks> ALL = make();

    private PracticeMarks() {
    }

    /** Those of the practice boards; and some on an empty board, which only the marks can tell anything of. */
    static Stream<PencilMarks> all() {
        return ALL.stream();
    }

    private static List<PencilMarks> make() {
        Random random = new Random(7);
        return Stream.concat(PracticeBoards.solvable().map(board -> PencilMarks.of(board.copy())),
                IntStream.range(0, CROSSED_OUT_BOARDS).mapToObj(any -> crossedOut(random))).toList();
    }

    /** Most cells keep one of a few pairs, so that a unit often has two naked pairs and rows often form an X-Wing. */
    private static PencilMarks crossedOut(Random random) {
        List<DigitSet> kept = List.of(DigitSet.of(1, 2), DigitSet.of(3, 4), DigitSet.of(1, 2), DigitSet.of(3, 4),
                DigitSet.of(1, 4), DigitSet.of(2, 3), DigitSet.of(1, 2, 3), DigitSet.of(4));
        PencilMarks marks = PencilMarks.of(Board.empty(4));
        for (Cell cell : marks.board().cells()) {
            marks.at(cell).minus(kept.get(random.nextInt(kept.size()))).forEach(digit -> marks.crossOut(cell, digit));
        }
        return marks;
    }
}
