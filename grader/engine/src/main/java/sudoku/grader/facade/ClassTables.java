package sudoku.grader.facade;

import java.nio.file.Path;
import sudoku.common.Edition;
import sudoku.common.Kit;
import sudoku.grader.Grader;
import sudoku.grader.report.Tables;
import sudoku.grader.results.GradedClass;
import sudoku.grader.sheet.SavedTables;
import tech.tablesaw.api.Table;

/** The three tables that {@code course grade} writes as CSV files. */
public record ClassTables(Table summary, Table results, Table grades) {
    /** Those of the example class. The student edition lacks its programs, and has the results ready. */
    public static ClassTables ofTheExampleClass() {
        Kit kit = Kit.current();
        if (kit.edition() == Edition.STUDENT) {
            return savedIn(kit.home().resolve(Kit.RECORDED_RESULTS));
        }
        GradedClass graded = Grader.gradeExampleClass(kit);
        return new ClassTables(Tables.summary(graded), Tables.results(graded), Tables.grades(graded));
    }

    /** Those in a results folder. */
    public static ClassTables savedIn(Path folder) {
        return new ClassTables(SavedTables.read(folder, "summary", "method"),
                SavedTables.read(folder, "results", "outcome"), SavedTables.read(folder, "grades", "score"));
    }
}
