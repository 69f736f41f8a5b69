package sudoku.grader.results;

import java.util.OptionalDouble;

/**
 * A grade that someone gave by hand on the course site, and that differs from the grader's.
 *
 * @param text such as {@code 8.5 of 10}, or any word that the site has
 * @param score the same in the assignment's points, if it is a number
 */
public record SiteGrade(String text, OptionalDouble score) {
    /** Whether it is Canvas's mark for a student who is excused. */
    public boolean excuses() {
        return text.equals("EX");
    }
}
