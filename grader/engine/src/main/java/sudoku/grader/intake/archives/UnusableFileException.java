package sudoku.grader.intake.archives;

import java.io.IOException;

/**
 * A file that a student handed in is damaged, too large, or of a kind that we do not read. Any other
 * {@link IOException} during intake is a failure on the grader's side, and is never held against a student.
 */
public final class UnusableFileException extends IOException {
    private static final long serialVersionUID = 1L;

    /** The student reads the message. It starts with the file's name, and has no full stop. */
    public UnusableFileException(String message) {
        super(message);
    }
}
