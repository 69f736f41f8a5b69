package sudoku.grader.kinds;

import java.time.Duration;
import java.util.function.Function;
import sudoku.grader.program.EntryPoint;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Request;

/**
 * A student's program, as a {@link PuzzleJudge} sees it.
 *
 * @param program has it do something, in its own JVM
 * @param limit the processor time that it has for a puzzle
 * @param failures explains an attempt that did not return
 */
public record RunningProgram(EntryPoint entry, Function<Request, Attempt> program, Duration limit,
        Function<Attempt, Failure> failures) {
}
