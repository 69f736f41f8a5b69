package sudoku.grader.kinds.sudoku;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import sudoku.fast.FastSolver;
import sudoku.puzzles.Puzzle;

/** For each count that is set, a board that looks like it and has another count. */
final class CountControls {
    private static final Map<SudokuCase, String> MADE = new ConcurrentHashMap<>();

    private CountControls() {
    }

    /** The board, as a line. */
    static String of(SudokuCase count) {
        return MADE.computeIfAbsent(count, any -> switch (count.answer()) {
            case "0" -> solvableWithTheSameEmptyCells(count.puzzle());
            case "1" -> Probes.nearlyFull(count.puzzle().size(), false);
            default -> withFewerSolutions(count);
        });
    }

    private static String solvableWithTheSameEmptyCells(Puzzle puzzle) {
        char[] cells = new FastSolver().solutions(Probes.nearlyFull(puzzle.size(), true), 1).first().orElseThrow()
                .toCharArray();
        IntStream.range(0, cells.length).filter(cell -> puzzle.givens().charAt(cell) == '.')
                .forEach(cell -> cells[cell] = '.');
        return new String(cells);
    }

    /** Copies digits from one solution until the count drops, as it must by the time that the board is full. */
    private static String withFewerSolutions(SudokuCase count) {
        String givens = count.puzzle().givens();
        String solution = new FastSolver().solutions(givens, 1).first().orElseThrow();
        long answer = Long.parseLong(count.answer());
        return IntStream.rangeClosed(1, givens.length())
                .mapToObj(end -> solution.substring(0, end) + givens.substring(end))
                .filter(board -> new FastSolver().solutions(board, answer).count() < answer).findFirst().orElseThrow();
    }
}
