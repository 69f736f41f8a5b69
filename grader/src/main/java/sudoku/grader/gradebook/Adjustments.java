package sudoku.grader.gradebook;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.grade.Credit;
import sudoku.grader.gradebook.Sheet.Row;

/**
 * Points that the instructor adds or takes away by hand. The grader reads their file at every run, and never writes.
 */
public final class Adjustments {
    /** The file's name among the results. */
    public static final String FILE = "adjustments.csv";

    /** The file with no adjustment in it. */
    public static final String HEADER = "student,points,reason\n";

    private final Map<String, List<Credit>> byStudent = new HashMap<>();

    /** Reads the file. Each row must name one of the students, and give a reason. */
    public Adjustments(Path file, List<String> students, TextDecoder decoder) {
        Sheet sheet = Sheet.read(file, decoder,
                row -> Stream.of("student", "points", "reason")
                .allMatch(heading -> row.columnOf(heading).isPresent()), "student, points and reason");
        Ids ids = new Ids(students);
        Row header = sheet.header();
        for (Row row : sheet.rows()) {
            String written = row.at(header.columnOf("student").orElseThrow());
            String student = ids.find(written)
                    .orElseThrow(() -> sheet.mistake(row, "'" + written + "' is not a student of this class. If they"
                            + " handed in nothing, give the roster too."));
            String reason = row.at(header.columnOf("reason").orElseThrow());
            if (reason.isEmpty()) {
                throw sheet.mistake(row, "an adjustment needs a reason, which the student will see.");
            }
            // Unquoted, "-2,5" would pass for -2 with the reason 5.
            if (IntStream.range(header.cells().size(), row.cells().size())
                    .anyMatch(column -> !row.at(column).isEmpty())) {
                throw sheet.mistake(row, "there are more cells than headings. Put quotes around one that has a comma.");
            }
            byStudent.computeIfAbsent(student, none -> new ArrayList<>())
                    .add(new Credit(Credit.Reason.ADJUSTMENT, "adjustment",
                    pointsOf(sheet, row, row.at(header.columnOf("points").orElseThrow())), 0, reason));
        }
    }

    /** The student's adjustments, in the file's order. */
    public List<Credit> of(String student) {
        return List.copyOf(byStudent.getOrDefault(student, List.of()));
    }

    private static double pointsOf(Sheet sheet, Row row, String written) {
        String number = Normalizer.normalize(written, Normalizer.Form.NFKC).replaceAll("[\\u2212\\u2013]", "-")
                .replaceAll("^'| ", "").replaceFirst("^\\((.*)\\)$", "-$1").replace(',', '.');
        // Three places could as well be thousands.
        if (!number.matches("[-+]?(\\d{1,4}(\\.\\d{1,2})?|\\.\\d{1,2})")) {
            throw sheet.mistake(row, "'" + written + "' is not a number of points, such as 5 or -2.5.");
        }
        return Double.parseDouble(number);
    }
}
