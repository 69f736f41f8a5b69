package sudoku.grader.submission;

/**
 * A file that was handed in for people to read, such as a report.
 *
 * @param path where it lies within the submission
 */
public record OtherFile(String path, byte[] content) { }
