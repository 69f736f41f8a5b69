package sudoku.classroom.decide;

import java.util.OptionalDouble;
import sudoku.classroom.roster.Numbers;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Export;
import sudoku.classroom.sites.GradeColumn;
import sudoku.classroom.sites.SiteCell;
import sudoku.grader.grade.Points;

/**
 * The assignment's column on the course site, as the last export had it.
 *
 * @param run the run that was first given that export
 */
public record Gradebook(Export export, GradeColumn column, long run) {
    /** The words by which the record knows a grade that it has seen on the site. */
    public static String entryOf(String grade) {
        OptionalDouble number = Numbers.parse(grade);
        return "the site's grade: " + (number.isPresent() ? Points.text(number.getAsDouble()) : grade);
    }

    /** Its course site. */
    public CourseSite site() {
        return export.site();
    }

    /** What it has for a student, as the export lists them. */
    public SiteCell cellOf(Roster.Member member) {
        return column.cells().getOrDefault(member.id(), SiteCell.of(""));
    }
}
