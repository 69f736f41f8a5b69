package sudoku.grader.kinds.sudoku.mistakes;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistake;
import sudoku.grader.kinds.sudoku.method.WatchedBoard;
import sudoku.runtime.child.Outcome;

/**
 * The sizes of board on which a solver works. They show whether it assumes that a board has nine rows.
 *
 * @param sizes empty if it did worse than get stuck on some 9×9 board, since its trouble is then not the size
 */
public record SizesSolved(Set<Integer> sizes) {
    /** The sizes of those boards that it solved. */
    public static SizesSolved among(List<WatchedBoard> boards) {
        Set<Integer> sizes = new HashSet<>();
        for (WatchedBoard board : boards) {
            if (board.puzzle().isCount()) {
                continue;
            }
            if (board.endedAs(Outcome.SOLVED)) {
                sizes.add(board.size());
            } else if (board.size() == 9 && !board.endedAs(Outcome.STUCK)) {
                return new SizesSolved(Set.of());
            }
        }
        return new SizesSolved(sizes);
    }

    /** The finding on a board of this size, put down to that size if the solver works on 9×9 and on none like it. */
    Finding blamingTheSize(Finding finding, int size) {
        boolean isLarge = size > 9;
        if (!sizes.contains(9) || sizes.contains(size) || isLarge && Collections.max(sizes) > 9) {
            return finding;
        }
        Mistake mistake = isLarge && sizes.contains(4) ? SudokuMistakes.STOPS_AT_NINE : SudokuMistakes.ASSUMES_NINE;
        return finding.as(mistake).saying("This board has " + size + " rows. " + finding.text());
    }
}
