package sudoku.grader.submission;

import java.util.List;

/**
 * An upload once it has been read and mended.
 *
 * @param isStarter whether it is just the starter, unchanged
 * @param otherFiles all that it has besides Java files, with its notebooks whole
 */
public record Received(Submission submission, Origin origin, boolean isStarter, List<OtherFile> otherFiles) {
}
