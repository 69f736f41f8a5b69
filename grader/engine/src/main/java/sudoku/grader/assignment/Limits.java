package sudoku.grader.assignment;

import java.time.Duration;

/**
 * What a solver may use on one puzzle, or in one test.
 *
 * @param cpuTime processor time, which a busy machine does not stretch
 * @param memoryMb heap, in megabytes
 */
public record Limits(Duration cpuTime, int memoryMb) { }
