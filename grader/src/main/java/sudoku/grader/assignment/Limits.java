package sudoku.grader.assignment;

import java.time.Duration;

/**
 * What a solver may use on one puzzle.
 *
 * @param cpuTime processor time, which a busy machine does not stretch
 * @param memoryMb heap, in megabytes
 */
public record Limits(Duration cpuTime, int memoryMb) {
    /** When to give up on a solver that waits without using the processor. */
    public Duration wallTime() {
        return cpuTime.multipliedBy(5).plusSeconds(2);
    }
}
