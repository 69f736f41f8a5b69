package sudoku.grader.intake.archives;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import org.apache.commons.io.function.IOSupplier;
import sudoku.common.errors.BadInputException;
import sudoku.common.errors.GraderFault;

/** Reads from the grader's own disk, where a file may be away for a moment while it is being copied or synced. */
public final class Retry {
    private static final int TRIES = 3;
    private static final long PAUSE_MILLIS = 250;

    private Retry() {
    }

    /** What was read. If every try fails the run ends, with a message that names {@code what}. */
    public static <T> T reading(String what, IOSupplier<T> reading) {
        for (int tries = 1; tries < TRIES; tries++) {
            try {
                return reading.get();
            } catch (IOException mayPass) {
                pause();
            }
        }
        return lastTry(what, reading);
    }

    private static <T> T lastTry(String what, IOSupplier<T> reading) {
        try {
            return reading.get();
        } catch (DamagedDownloadException e) {
            throw new BadInputException("Cannot read " + what + ": " + e.getMessage() + ". Download it again.");
        } catch (IOException e) {
            // BadInputException puts the cause into plain words, although the fault here is the grader's.
            String message = new BadInputException("Cannot read " + what, e).getMessage();
            throw new GraderFault(message);
        }
    }

    private static void pause() {
        try {
            Thread.sleep(PAUSE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Reading was interrupted.");
        }
    }
}
