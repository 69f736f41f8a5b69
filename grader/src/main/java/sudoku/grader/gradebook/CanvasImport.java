package sudoku.grader.gradebook;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.grade.Points;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;
import sudoku.grader.text.Csv;

/** The file that Canvas's gradebook imports. It finds a student by ID, and the assignment by its exact title. */
public final class CanvasImport {
    /** The file's name among the results. */
    public static final String FILE = "canvas.csv";

    private static final int TITLE_COLUMN = 3;

    /** What only the file itself says: the assignment's title, and the section of each id. */
    public record Saved(String title, Map<String, String> sections) { }

    private CanvasImport() {
    }

    /** Reads back a file that the grader wrote. */
    public static Saved read(Path file, TextDecoder decoder) {
        Sheet sheet = Sheet.read(file, decoder,
                row -> row.columnOf("id").isPresent() && row.cells().size() > TITLE_COLUMN,
                "Student, ID, Section and the assignment's title");
        return new Saved(sheet.header().cells().get(TITLE_COLUMN), sheet.rows().stream().collect(Collectors.toMap(
                row -> sheet.text(row, "id"), row -> sheet.text(row, "section"), (first, again) -> first)));
    }

    /** The CSV. Whoever has no Canvas id is left out, with a warning. */
    public static String of(GradedClass graded, String title, Optional<Roster> roster, Consumer<String> warnings) {
        Map<String, Roster.Member> members = roster.map(list -> list.membersOf(
                graded.results().stream().map(result -> result.student().id()).toList())).orElse(Map.of());
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Student", "ID", "Section", title),
                List.of("Points Possible", "", "", Points.text(graded.maxScore()))));
        List<String> leftOut = new ArrayList<>();
        for (StudentResult result : graded.results()) {
            Student student = result.student();
            // An anonymous download has made-up ids, and no names.
            if (!student.id().matches("\\d+") || student.name().isEmpty()) {
                leftOut.add(student.id());
            } else if (result.hasGradeToPost()) {
                String section = Optional.ofNullable(members.get(student.id())).map(Roster.Member::section).orElse("");
                rows.add(List.of(Csv.inert(student.name()), student.id(), Csv.inert(section),
                        Points.text(result.grade().score())));
            }
        }
        if (!leftOut.isEmpty()) {
            warnings.accept("canvas.csv leaves out those with no Canvas id: " + String.join(", ", leftOut) + ".");
        }
        return Csv.of(rows);
    }
}
