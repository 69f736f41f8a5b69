package sudoku.grader.recognise;

import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.assignment.Problem;
import sudoku.grader.run.child.Attempt;
import sudoku.grader.run.child.Request;

/** Tells a right answer that was worked out from one that was known, by asking about boards that differ a little. */
public final class RecallCheck {
    /** A solver that needs over this share of its time has no table to look in, and is costly to ask again. */
    private static final int QUICK_ANSWERS_IN_A_LIMIT = 10;

    private final Function<Request, Attempt> program;
    private final Duration limit;
    private final Observation seen;

    /** How the program did on a copy. */
    private enum Showing { RIGHT, FAILS, NO_ANSWER }

    /** Takes the way to have the program attempt something. */
    public RecallCheck(Function<Request, Attempt> program, Duration limit, Observation seen) {
        this.program = program;
        this.limit = limit;
        this.seen = seen;
    }

    /** For an attempt that gave the right answer. */
    public Recall of(Problem problem, Attempt attempt) {
        if (problem.isCount() && repeatsItself(problem)) {
            return Recall.SAME_FOR_ANY_BOARD;
        }
        if (problem.hidden() || !problem.isCount() && seen.explains(problem.puzzle())) {
            return Recall.NONE;
        }
        String givens = problem.puzzle().givens();
        int size = problem.puzzle().size();
        Showing disguised = on(problem, withRowsSwapped(withDigitsSwapped(givens, '1', '2'), size, size - 2));
        boolean quick = attempt.cpuTime().multipliedBy(QUICK_ANSWERS_IN_A_LIMIT).compareTo(limit) < 0;
        if (disguised == Showing.RIGHT || disguised == Showing.NO_ANSWER && !quick) {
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

    private Recall onAll(Problem problem, List<String> copies) {
        Recall recall = Recall.BY_HEART;
        for (String copy : copies) {
            Showing showing = on(problem, copy);
            if (showing == Showing.RIGHT) {
                return Recall.NONE;
            }
            recall = showing == Showing.NO_ANSWER ? Recall.SUSPECTED : recall;
        }
        return recall;
    }

    private Showing on(Problem problem, String copy) {
        Attempt attempt = program.apply(problem.isCount()
                ? Request.count(copy, problem.countUpTo().orElseThrow(), limit) : Request.solve(copy, limit));
        if (EnumSet.of(Attempt.End.TIMEOUT, Attempt.End.RETURNED_LATE, Attempt.End.ASLEEP, Attempt.End.OUT_OF_MEMORY,
                Attempt.End.LOST).contains(attempt.end())) {
            return Showing.NO_ANSWER;
        }
        if (problem.isCount()) {
            return attempt.answer().equals(problem.answer()) ? Showing.RIGHT : Showing.FAILS;
        }
        ProbeResult result = ProbeResult.of(copy, attempt);
        // One that makes a fixed number of passes may need another for the copy.
        return result.isSolved() || !result.isWrong() && !result.isUntouched()
                && !program.apply(Request.solve(result.board(), limit)).standing().isEmpty()
                ? Showing.RIGHT : Showing.FAILS;
    }

    /** A counter that says the same of a board which has another count has counted nothing. */
    private boolean repeatsItself(Problem problem) {
        return program.apply(Request.count(CountControls.of(problem), problem.countUpTo().orElseThrow(), limit))
                .answer().equals(problem.answer());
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
