package sudoku.classroom.decide;

import java.util.Optional;
import java.util.OptionalDouble;
import sudoku.classroom.record.Settings;
import sudoku.classroom.roster.Numbers;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Export;
import sudoku.classroom.sites.GradeColumn;
import sudoku.classroom.sites.SiteCell;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.grade.Points;

/**
 * The assignment's column on the course site, as the last export had it.
 *
 * @param run the run that was first given that export
 */
public record Gradebook(Export export, GradeColumn column, long run) {
    /** The assignment's column in the last export, if there is an export and it is clear which column that is. */
    public static Optional<Gradebook> in(Settings settings, Assignment assignment) {
        Optional<Export> export = settings.export();
        if (export.isEmpty()) {
            return Optional.empty();
        }
        Optional<GradeColumn> found = export.get().columnFor(settings.get(Settings.Name.COLUMN), assignment.title());
        return found.map(column -> new Gradebook(export.get(), column, settings.runOf(Settings.Name.EXPORT)));
    }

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
        return column.cellOf(member.id());
    }

    /** The column's title and its site, for a message. */
    public String describe() {
        return "'" + column.title() + "' on " + site().name();
    }
}
