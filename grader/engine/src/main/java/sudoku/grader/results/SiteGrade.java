package sudoku.grader.results;

/**
 * A grade that someone gave by hand on the course site. It counts in place of the grader's.
 *
 * @param text such as {@code 8.5 of 10}
 * @param score the same in the assignment's points
 */
public record SiteGrade(String text, double score) { }
