package sudoku.grader.gradebook;

import java.util.Map;

/**
 * One assignment's column in a course site's gradebook export.
 *
 * @param heading as the export has it, with the site's own id or maximum
 * @param maximum as the export writes it; empty if it does not
 * @param grades each grade that the site has, by the student's id
 */
public record GradeColumn(String heading, String title, String maximum, Map<String, String> grades) { }
