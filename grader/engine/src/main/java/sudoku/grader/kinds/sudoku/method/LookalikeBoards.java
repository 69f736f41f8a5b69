package sudoku.grader.kinds.sudoku.method;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import sudoku.fast.FastSolver;
import sudoku.grader.kinds.sudoku.puzzles.SudokuCase;
import sudoku.puzzles.Puzzle;

/** For each board whose solutions are to be counted, one that looks like it and has another count. */
final class LookalikeBoards {
    /** Every student's counter is asked about the same boards, so each is made once. */
    private static final Map<SudokuCase, String> MADE = new ConcurrentHashMap<>();

    private LookalikeBoards() {
    }

    /** The board, as a line. */
    static String withAnotherCountThan(SudokuCase count) {
        return MADE.computeIfAbsent(count, LookalikeBoards::make);
    }

    private static String make(SudokuCase count) {
        long solutions = Long.parseLong(count.answer());
        if (solutions == 0) {
            return solvableWithTheSameEmptyCells(count.puzzle());
        } else if (solutions == 1) {
            return Probes.nearlyFullWithNoSolution(count.puzzle().size());
        }
        return withFewerSolutions(count.text(), solutions);
    }

    private static String solvableWithTheSameEmptyCells(Puzzle puzzle) {
        char[] cells = aSolutionOf(Probes.nearlyFull(puzzle.size())).toCharArray();
        for (int cell = 0; cell < cells.length; cell++) {
            if (puzzle.givens().charAt(cell) == '.') {
                cells[cell] = '.';
            }
        }
        return new String(cells);
    }

    /** Copies digits from one solution until the count drops, as it must by the time that the board is full. */
    private static String withFewerSolutions(String givens, long solutions) {
        String solution = aSolutionOf(givens);
        for (int copied = 1; copied < givens.length(); copied++) {
            String board = solution.substring(0, copied) + givens.substring(copied);
            if (new FastSolver().solutions(board, solutions).count() < solutions) {
                return board;
            }
        }
        return solution;
    }

    private static String aSolutionOf(String givens) {
        return new FastSolver().solutions(givens, 1).first().orElseThrow();
    }
}
