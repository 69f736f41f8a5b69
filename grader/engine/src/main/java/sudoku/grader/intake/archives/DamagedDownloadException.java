package sudoku.grader.intake.archives;

import java.io.IOException;

/** The archive that holds the whole class cannot be read, which is no student's fault. */
public final class DamagedDownloadException extends IOException {
    private static final long serialVersionUID = 1L;

    DamagedDownloadException(String message) {
        super(message);
    }
}
