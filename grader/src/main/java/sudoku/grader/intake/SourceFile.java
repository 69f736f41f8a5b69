package sudoku.grader.intake;

import java.io.Serializable;

/**
 * A Java file of a submission.
 *
 * @param path where it lies within the submission, for messages
 * @param origins for a file made from a notebook, where each of its lines came from, a line each; otherwise empty
 */
public record SourceFile(String path, String text, String origins) implements Serializable {
    /** A file that was handed in as it is. */
    public SourceFile(String path, String text) {
        this(path, text, "");
    }

    /** Its name without its folders, which is all that a class file or a stack trace keeps. */
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Where the student will find this line: "Mine.java, line 3", or "cell 2, line 3". */
    public String locate(long line) {
        return origins.lines().skip(Math.max(0, line - 1)).findFirst().orElse(path + ", line " + line);
    }

    /** The text of this line, counted from 1; empty if there is none. */
    public String line(long line) {
        return line < 1 ? "" : text.lines().skip(line - 1).findFirst().orElse("");
    }
}
