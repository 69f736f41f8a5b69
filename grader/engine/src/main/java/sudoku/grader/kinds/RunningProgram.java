package sudoku.grader.kinds;

import java.time.Duration;
import java.util.function.Function;
import sudoku.grader.program.EntryPoint;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Request;

/**
 * A student's program, as a {@link PuzzleJudge} sees it.
 *
 * @param runner has it do something, in its own JVM
 * @param limit the processor time that it has for a puzzle
 */
public record RunningProgram(EntryPoint entry, Function<Request, Attempt> runner, Duration limit,
        Function<Attempt, JudgedFailure> failureJudge) {
    /** Has the program do what the request asks. */
    public Attempt attempt(Request request) {
        return runner.apply(request);
    }

    /** Explains an attempt that did not return. */
    public JudgedFailure failureIn(Attempt attempt) {
        return failureJudge.apply(attempt);
    }
}
