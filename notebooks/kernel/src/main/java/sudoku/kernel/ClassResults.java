package sudoku.kernel;

import java.nio.file.Path;
import sudoku.grader.report.Tables;
import sudoku.grader.results.GradedClass;
import sudoku.grader.sheet.SavedTables;
import tech.tablesaw.api.Table;

/**
 * How a class did, in the three tables that {@code course grade} writes as CSV files.
 *
 * @param summary the report's table: methods, students and solvable problems
 * @param results a row for each student and puzzle
 * @param grades a row for each student
 */
public record ClassResults(Table summary, Table results, Table grades) {
    static ClassResults of(GradedClass graded) {
        return new ClassResults(Tables.summary(graded), Tables.results(graded), Tables.grades(graded));
    }

    static ClassResults read(Path folder) {
        return new ClassResults(SavedTables.read(folder, "summary", "method"),
                SavedTables.read(folder, "results", "outcome"), SavedTables.read(folder, "grades", "score"));
    }
}
