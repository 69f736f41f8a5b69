package sudoku.grader.intake;

/**
 * A Java file of a submission.
 *
 * @param path where it lies within the submission, for messages
 */
public record SourceFile(String path, String text) { }
