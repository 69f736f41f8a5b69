package sudoku.grader.kinds.sudoku;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import sudoku.runtime.board.BoardCaller;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Request;

/**
 * A student's Sudoku program, to be asked about boards. Each is given as a line.
 *
 * @param limit the processor time that it has for one
 */
record BoardProgram(Function<Request, Attempt> program, Duration limit) {
    static Request requestFor(String givens, OptionalLong countUpTo, Duration cpuTime) {
        return Request.call(BoardCaller.class,
                List.of(givens + (countUpTo.isPresent() ? " " + countUpTo.getAsLong() : "")), cpuTime);
    }

    BoardAttempt solve(String givens) {
        return solve(givens, Optional.empty());
    }

    /** Takes how long it may go without a move, if that is less than the limit. */
    BoardAttempt solve(String givens, Optional<Duration> patience) {
        Request request = requestFor(givens, OptionalLong.empty(), limit);
        return BoardAttempt.of(program.apply(patience.map(request::withPatience).orElse(request)));
    }

    /** Has it do what the puzzle asks, but with another board. */
    BoardAttempt inPlaceOf(SudokuCase puzzle, String givens) {
        return BoardAttempt.of(program.apply(requestFor(givens, puzzle.countUpTo(), limit)));
    }
}
