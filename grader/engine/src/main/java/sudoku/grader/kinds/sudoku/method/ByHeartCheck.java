package sudoku.grader.kinds.sudoku.method;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.sudoku.attempts.BoardAttempt;
import sudoku.grader.kinds.sudoku.attempts.BoardProgram;
import sudoku.grader.kinds.sudoku.puzzles.SudokuCase;
import sudoku.puzzles.Puzzle;
import sudoku.runtime.child.Attempt;

/** Tells a right answer that was worked out from one that was known, by asking about boards that differ a little. */
record ByHeartCheck(BoardProgram program, Observation seen) {
    /** A solver that needs over a tenth of its time has no table to look in, and is costly to ask again. */
    private static final int QUICK_ANSWERS_IN_A_LIMIT = 10;
    private static final Set<Attempt.End> WITHOUT_AN_ANSWER = Set.of(Attempt.End.TIMEOUT, Attempt.End.RETURNED_LATE,
            Attempt.End.ASLEEP, Attempt.End.OUT_OF_MEMORY, Attempt.End.LOST);

    /** How the program did on a copy. */
    private enum OnACopy { RIGHT, FAILS, NO_ANSWER }

    /** For an attempt that gave the right answer. */
    ByHeart of(Problem problem, BoardAttempt attempt) {
        SudokuCase puzzle = (SudokuCase) problem.puzzle();
        if (puzzle.isCount() && givesTheSameCountForALookalike(puzzle)) {
            return ByHeart.SAME_COUNT_FOR_ANY_BOARD;
        }
        if (problem.hidden() || !puzzle.isCount() && seen.explains(puzzle.puzzle())) {
            return ByHeart.NO;
        }
        int size = puzzle.puzzle().size();
        String disguised = withRowsSwapped(withDigitsSwapped(puzzle.text(), '1', '2'), size, size - 2);
        OnACopy onDisguised = tryCopy(puzzle, disguised);
        boolean wasQuick = attempt.cpuTime().multipliedBy(QUICK_ANSWERS_IN_A_LIMIT).compareTo(program.limit()) < 0;
        if (onDisguised == OnACopy.RIGHT || onDisguised == OnACopy.NO_ANSWER && !wasQuick) {
            return ByHeart.NO;
        }
        // An honest slip, such as a loop that stops short of 9, concerns a few digits or rows, and spares some copy.
        ByHeart byDigits = tryCopies(puzzle, withOtherDigits(puzzle.puzzle()));
        return byDigits != ByHeart.NO ? byDigits : tryCopies(puzzle, withOtherRows(puzzle.puzzle()));
    }

    private ByHeart tryCopies(SudokuCase puzzle, List<String> copies) {
        ByHeart byHeart = ByHeart.YES;
        for (String copy : copies) {
            OnACopy onCopy = tryCopy(puzzle, copy);
            if (onCopy == OnACopy.RIGHT) {
                return ByHeart.NO;
            } else if (onCopy == OnACopy.NO_ANSWER) {
                byHeart = ByHeart.PERHAPS;
            }
        }
        return byHeart;
    }

    private OnACopy tryCopy(SudokuCase puzzle, String copy) {
        BoardAttempt attempt = program.inPlaceOf(puzzle, copy);
        if (WITHOUT_AN_ANSWER.contains(attempt.end())) {
            return OnACopy.NO_ANSWER;
        } else if (puzzle.isCount()) {
            return attempt.count().equals(puzzle.answer()) ? OnACopy.RIGHT : OnACopy.FAILS;
        }
        ProbeResult result = ProbeResult.of(copy, attempt);
        return result.isSolved() || needsOnlyMorePasses(result) ? OnACopy.RIGHT : OnACopy.FAILS;
    }

    /** A solver that makes a fixed number of passes may need one more for the copy. */
    private boolean needsOnlyMorePasses(ProbeResult result) {
        return !result.isWrong() && !result.isUntouched() && program.solve(result.board()).leftADigit();
    }

    /** A counter that says the same of a board which has another count has counted nothing. */
    private boolean givesTheSameCountForALookalike(SudokuCase puzzle) {
        return program.inPlaceOf(puzzle, LookalikeBoards.withAnotherCountThan(puzzle)).count().equals(puzzle.answer());
    }

    private static List<String> withOtherDigits(Puzzle puzzle) {
        List<String> pairs = puzzle.size() == 4 ? List.of("23", "14") : List.of("23", "45", "67");
        return pairs.stream().map(pair -> withDigitsSwapped(puzzle.givens(), pair.charAt(0), pair.charAt(1))).toList();
    }

    /** Two rows are swapped in the first band of boxes, in the second, and in the last. */
    private static List<String> withOtherRows(Puzzle puzzle) {
        int size = puzzle.size();
        Set<Integer> rows = new LinkedHashSet<>(List.of(0, (int) Math.sqrt(size), size - 2));
        return rows.stream().map(row -> withRowsSwapped(puzzle.givens(), size, row)).toList();
    }

    private static String withDigitsSwapped(String line, char one, char other) {
        return line.replace(one, '#').replace(other, one).replace('#', other);
    }

    /** Swaps this row, counted from 0, with the next. */
    private static String withRowsSwapped(String line, int size, int row) {
        int start = row * size;
        String upper = line.substring(start, start + size);
        String lower = line.substring(start + size, start + 2 * size);
        return line.substring(0, start) + lower + upper + line.substring(start + 2 * size);
    }
}
