package sudoku.grader.kinds.sudoku;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.runtime.child.Attempt;

/** Tells a right answer that was worked out from one that was known, by asking about boards that differ a little. */
final class RecallCheck {
    /** A solver that needs over this share of its time has no table to look in, and is costly to ask again. */
    private static final int QUICK_ANSWERS_IN_A_LIMIT = 10;

    private final BoardProgram program;
    private final Observation seen;

    /** How the program did on a copy. */
    private enum OnACopy { RIGHT, FAILS, NO_ANSWER }

    RecallCheck(BoardProgram program, Observation seen) {
        this.program = program;
        this.seen = seen;
    }

    /** For an attempt that gave the right answer. */
    Recall of(SudokuCase problem, boolean hidden, BoardAttempt attempt) {
        if (problem.isCount() && repeatsItself(problem)) {
            return Recall.SAME_FOR_ANY_BOARD;
        }
        if (hidden || !problem.isCount() && seen.explains(problem.puzzle())) {
            return Recall.NONE;
        }
        String givens = problem.puzzle().givens();
        int size = problem.puzzle().size();
        OnACopy disguised = on(problem, withRowsSwapped(withDigitsSwapped(givens, '1', '2'), size, size - 2));
        boolean quick = attempt.cpuTime().multipliedBy(QUICK_ANSWERS_IN_A_LIMIT).compareTo(program.limit()) < 0;
        if (disguised == OnACopy.RIGHT || disguised == OnACopy.NO_ANSWER && !quick) {
            return Recall.NONE;
        }
        // A slip that concerns a few digits or rows, such as a loop that stops short of 9, survives one of these.
        Stream<String> renamed = (size == 4 ? Stream.of("23", "14") : Stream.of("23", "45", "67"))
                .map(pair -> withDigitsSwapped(givens, pair.charAt(0), pair.charAt(1)));
        Stream<String> reordered = IntStream.of(0, (int) Math.sqrt(size), size - 2).distinct()
                .mapToObj(row -> withRowsSwapped(givens, size, row));
        Recall byDigits = onAll(problem, renamed.toList());
        return byDigits != Recall.NONE ? byDigits : onAll(problem, reordered.toList());
    }

    private Recall onAll(SudokuCase problem, List<String> copies) {
        Recall recall = Recall.BY_HEART;
        for (String copy : copies) {
            OnACopy onCopy = on(problem, copy);
            if (onCopy == OnACopy.RIGHT) {
                return Recall.NONE;
            }
            recall = onCopy == OnACopy.NO_ANSWER ? Recall.SUSPECTED : recall;
        }
        return recall;
    }

    private OnACopy on(SudokuCase problem, String copy) {
        BoardAttempt attempt = program.inPlaceOf(problem, copy);
        if (EnumSet.of(Attempt.End.TIMEOUT, Attempt.End.RETURNED_LATE, Attempt.End.ASLEEP, Attempt.End.OUT_OF_MEMORY,
                Attempt.End.LOST).contains(attempt.end())) {
            return OnACopy.NO_ANSWER;
        }
        if (problem.isCount()) {
            return attempt.count().equals(problem.answer()) ? OnACopy.RIGHT : OnACopy.FAILS;
        }
        ProbeResult result = ProbeResult.of(copy, attempt);
        // One that makes a fixed number of passes may need another for the copy.
        return result.isSolved() || !result.isWrong() && !result.isUntouched()
                && !program.solve(result.board()).standing().isEmpty()
                ? OnACopy.RIGHT : OnACopy.FAILS;
    }

    /** A counter that says the same of a board which has another count has counted nothing. */
    private boolean repeatsItself(SudokuCase problem) {
        return program.inPlaceOf(problem, CountControls.of(problem)).count().equals(problem.answer());
    }

    private static String withDigitsSwapped(String line, char one, char other) {
        return line.replace(one, '#').replace(other, one).replace('#', other);
    }

    /** Swaps this row, counted from 0, with the next. */
    private static String withRowsSwapped(String line, int size, int row) {
        int start = row * size;
        return line.substring(0, start) + line.substring(start + size, start + 2 * size)
                + line.substring(start, start + size) + line.substring(start + 2 * size);
    }
}
