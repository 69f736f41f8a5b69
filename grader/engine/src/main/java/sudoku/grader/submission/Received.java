package sudoku.grader.submission;

import java.util.List;

/**
 * An upload once it has been read and mended.
 *
 * @param otherFiles all that it has besides Java files, with its notebooks whole
 * @param wasReadWhole false if a part of it could not be read, and so may have code that was missed
 */
public record Received(Submission submission, List<OtherFile> otherFiles, boolean wasReadWhole) { }
