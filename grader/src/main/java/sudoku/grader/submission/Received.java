package sudoku.grader.submission;

/**
 * An upload once it has been read and mended.
 *
 * @param isStarter whether it is just the starter, unchanged
 */
public record Received(Submission submission, Origin origin, boolean isStarter) {
}
