package sudoku.grader.gradebook;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.grader.results.Lateness;
import sudoku.grader.text.Durations;

/** The extensions that the instructor has given, and how late work was where its download does not say. */
public final class LatenessSheet {
    /** The sheet's name among the results, less its extension. */
    public static final String NAME = "lateness";

    /** The sheet with nothing in it. */
    public static final String HEADER = "student,extension,late_by,comment\n";

    private final Map<String, Duration> extensions = new HashMap<>();
    private final Map<String, Duration> lateBy = new HashMap<>();
    private final Map<String, String> notes = new HashMap<>();

    /** Reads the folder's sheet. */
    public LatenessSheet(Path folder, ClassList students) {
        new HandSheet(folder, NAME, List.of("student", "extension", "late by"), (sheet, row) -> true, students)
                .forEach((sheet, row, student, isTeamsRow) -> {
                    read(sheet, row, "extension", student, extensions);
                    read(sheet, row, "late by", student, lateBy);
                    notes.merge(student, sheet.text(row, "comment"), String::concat);
                });
    }

    /** How late the instructor says that the student was. */
    public Optional<Duration> lateBy(String student) {
        return Optional.ofNullable(lateBy.get(student));
    }

    /** What the instructor has written beside the student's entries. */
    public String noteOn(String student) {
        return notes.getOrDefault(student, "");
    }

    /** The student's lateness: what the sheet says, or else what the course site told; and any extension. */
    public Lateness of(String student, Lateness told) {
        return lateBy(student).map(Lateness::of).orElse(told)
                .extendedBy(extensions.getOrDefault(student, Duration.ZERO));
    }

    private static void read(Sheet sheet, Sheet.Row row, String heading, String student, Map<String, Duration> times) {
        String written = sheet.text(row, heading);
        if (written.isEmpty()) {
            return;
        }
        Duration time = Durations.parse(written).orElseThrow(() ->
                sheet.mistake(row, "'" + written + "' is not a time, such as 2 days, 1 day 5 hours or 0."));
        if (!times.computeIfAbsent(student, none -> time).equals(time)) {
            throw sheet.mistake(row, "another row has a different '" + heading + "' for " + student + ".");
        }
    }
}
