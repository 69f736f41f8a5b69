package sudoku.classroom.marking;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import sudoku.common.text.Durations;
import sudoku.grader.results.Lateness;
import sudoku.grader.sheet.Sheet;

/** The extensions that the instructor has given, and how late work was where its download does not say. */
public final class LatenessSheet {
    /** The sheet with nothing in it. */
    public static final String BLANK = "student,extension,late_by,comment\n";

    private final Map<String, Duration> extensions = new HashMap<>();
    private final Map<String, Duration> lateBy = new HashMap<>();
    private final Map<String, String> comments = new HashMap<>();

    /** Takes in the rows of a sheet. A faulty row is refused. */
    void read(Sheet sheet, KnownStudents students) {
        for (KnownStudents.StudentRow row : students.rowsOf(sheet)) {
            readTime(row, "extension", extensions);
            readTime(row, "late by", lateBy);
            comments.merge(row.student(), row.text("comment"), String::concat);
        }
    }

    /** The words by which the record knows the student's late_by, if they have one. */
    public Optional<String> entryOf(String student) {
        if (!lateBy.containsKey(student)) {
            return Optional.empty();
        }
        return Optional.of("the lateness: " + lateBy.get(student) + " " + comments.get(student));
    }

    /** The student's lateness: what the sheet says, or else what the course site told; and any extension. */
    public Lateness of(String student, Lateness told) {
        Lateness lateness = lateBy.containsKey(student) ? Lateness.of(lateBy.get(student)) : told;
        return lateness.extendedBy(extensions.getOrDefault(student, Duration.ZERO));
    }

    private static void readTime(KnownStudents.StudentRow row, String heading, Map<String, Duration> times) {
        String written = row.text(heading);
        if (written.isEmpty()) {
            return;
        }
        Duration time = Durations.parse(written)
                .orElseThrow(() -> row.mistake("'" + written + "' is not a time, such as 2 days, 1 day 5 hours or 0."));
        Duration earlier = times.put(row.student(), time);
        if (earlier != null && !earlier.equals(time)) {
            throw row.mistake("another row has a different '" + heading + "' for " + row.student() + ".");
        }
    }
}
