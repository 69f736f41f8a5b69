package sudoku.grader.program;

import java.io.Serializable;

/**
 * Something said about a line of a submission.
 *
 * @param file the file's path or just its name; empty if the remark is about no file
 * @param line from 1; 0 if it is about no line
 */
public record Remark(String file, long line, String text) implements Serializable {
    /** A remark about the submission as a whole. */
    public Remark(String text) {
        this("", 0, text);
    }
}
