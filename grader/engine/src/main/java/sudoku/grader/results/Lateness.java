package sudoku.grader.results;

import java.time.Duration;
import java.util.Optional;
import sudoku.common.text.Durations;

/**
 * What is known of when a student handed in.
 *
 * @param by how long after the due time it was, if that is known; zero if it was on time
 * @param reported whether a course site says that it was late, even if not by how much
 * @param extension the extra time that the student was given
 */
public record Lateness(Optional<Duration> by, boolean reported, Duration extension) {
    /** Nothing says whether it was late. */
    public static final Lateness UNKNOWN = new Lateness(Optional.empty(), false, Duration.ZERO);
    /** It was late, and nothing says by how much. */
    public static final Lateness REPORTED = new Lateness(Optional.empty(), true, Duration.ZERO);

    /** Work that was this late; with zero, on time. */
    public static Lateness of(Duration by) {
        return new Lateness(Optional.of(by), false, Duration.ZERO);
    }

    /** The same, for a student who has this extension. */
    public Lateness extendedBy(Duration extra) {
        return new Lateness(by, reported, extra);
    }

    /** How long after the student's own due time it was, if that is known. */
    public Optional<Duration> pastExtension() {
        if (by.isEmpty()) {
            return Optional.empty();
        }
        Duration past = by.get().minus(extension);
        return Optional.of(past.isNegative() ? Duration.ZERO : past);
    }

    /** Whether it counts as late. */
    public boolean isLate() {
        Optional<Duration> past = pastExtension();
        return past.isPresent() ? !past.get().isZero() : reported;
    }

    /** A sentence on it; empty if there is nothing to say. */
    public String inWords() {
        if (by.isEmpty()) {
            return reported ? reportedInWords() : "";
        }
        if (by.get().isZero()) {
            return "";
        }
        String late = "Handed in " + Durations.inWords(by.get()) + " late";
        if (extension.isZero()) {
            return late + ".";
        }
        String link = isLate() ? ", with an extension of " : ", which is within the extension of ";
        return late + link + Durations.inWords(extension) + ".";
    }

    private String reportedInWords() {
        String late = "Handed in late; the course site does not say by how much.";
        if (extension.isZero()) {
            return late;
        }
        return late + " There is an extension of " + Durations.inWords(extension) + ".";
    }
}
