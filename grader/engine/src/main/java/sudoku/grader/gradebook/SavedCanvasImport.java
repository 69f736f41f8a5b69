package sudoku.grader.gradebook;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import sudoku.grader.files.TextDecoder;

/**
 * What only an earlier {@code canvas.csv} says.
 *
 * @param heading the assignment's
 * @param sections the section of each id
 * @param grades the grade that was written for each id
 */
public record SavedCanvasImport(String heading, String maximum, Map<String, String> sections,
        Map<String, String> grades) {
    private static final int GRADE_COLUMN = 3;

    /** Reads back a file that the grader wrote. */
    public static SavedCanvasImport read(Path file, TextDecoder decoder) {
        Sheet sheet = Sheet.read(file, decoder,
                row -> row.columnOf("id").isPresent() && row.cells().size() > GRADE_COLUMN,
                "Student, ID, Section and the assignment's title");
        Map<String, String> sections = new HashMap<>();
        Map<String, String> grades = new HashMap<>();
        for (Sheet.Row row : sheet.rows()) {
            sections.put(sheet.text(row, "id"), sheet.text(row, "section"));
            grades.put(sheet.text(row, "id"), row.at(GRADE_COLUMN));
        }
        // The row of the points possible has no id.
        String maximum = Objects.requireNonNullElse(grades.remove(""), "");
        return new SavedCanvasImport(sheet.header().raw(GRADE_COLUMN), maximum, sections, grades);
    }
}
