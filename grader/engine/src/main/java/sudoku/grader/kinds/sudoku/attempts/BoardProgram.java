package sudoku.grader.kinds.sudoku.attempts;

import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import sudoku.grader.kinds.sudoku.puzzles.SudokuCase;
import sudoku.runtime.board.BoardCaller;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Request;

/**
 * A student's Sudoku program, to be asked about boards. Each is given as a line.
 *
 * @param limit the processor time that it has for one
 */
public record BoardProgram(Function<Request, Attempt> runner, Duration limit) {
    /** The request to solve a board, or with a limit, to count its solutions up to that. */
    public static Request requestFor(String givens, OptionalLong countUpTo, Duration cpuTime) {
        String subject = countUpTo.isPresent() ? givens + " " + countUpTo.getAsLong() : givens;
        return Request.call(BoardCaller.class, List.of(subject), cpuTime);
    }

    /** Has it solve a board. */
    public BoardAttempt solve(String givens) {
        return attempt(requestFor(givens, OptionalLong.empty(), limit));
    }

    /** Has it solve a board, but stops it once it has gone this long without a move. */
    public BoardAttempt solve(String givens, Duration patience) {
        return attempt(requestFor(givens, OptionalLong.empty(), limit).withPatience(patience));
    }

    /** Has it do what the puzzle asks, but with another board. */
    public BoardAttempt inPlaceOf(SudokuCase puzzle, String givens) {
        return attempt(requestFor(givens, puzzle.countUpTo(), limit));
    }

    private BoardAttempt attempt(Request request) {
        return BoardAttempt.of(runner.apply(request));
    }
}
