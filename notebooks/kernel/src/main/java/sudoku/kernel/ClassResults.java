package sudoku.kernel;

import sudoku.grader.facade.ClassTables;
import tech.tablesaw.api.Table;

/**
 * How a class did, in the three tables that {@code course grade} writes as CSV files.
 *
 * @param summary the report's table: methods, students and solvable problems
 * @param results a row for each student and puzzle
 * @param grades a row for each student
 */
public record ClassResults(Table summary, Table results, Table grades) {
    static ClassResults of(ClassTables tables) {
        return new ClassResults(tables.summary(), tables.results(), tables.grades());
    }
}
