package sudoku.classroom.sites;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.classroom.roster.Roster;
import sudoku.grader.sheet.Sheet;

/**
 * A course site's list of the class, with the grades that it had at one time.
 *
 * @param columns one for each assignment
 * @param statuses what it says of each student's upload, by their id
 */
public record Export(CourseSite site, Sheet sheet, Roster roster, List<GradeColumn> columns,
        Map<String, UploadStatus> statuses) {
    /**
     * The assignment's column, if it is clear which that is.
     *
     * @param chosen its title or heading, if the instructor has given one
     * @param ownTitle the assignment's own title
     */
    public Optional<GradeColumn> columnFor(Optional<String> chosen, String ownTitle) {
        if (columns.size() == 1 && (chosen.isEmpty() || !columns.get(0).hasHeading())) {
            return Optional.of(columns.get(0));
        }
        String wanted = chosen.orElse(ownTitle).strip();
        List<GradeColumn> named = columns.stream().filter(column -> column.isCalled(wanted)).toList();
        return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
    }

    /** How to say which column is the assignment's, as a sentence. */
    public String howToChooseAColumn() {
        if (columns.isEmpty()) {
            return "The export has no assignment. Create this one on " + site.name() + ", and export again.";
        }
        List<String> headings = columns.stream().map(GradeColumn::heading).toList();
        return "Name one of these with --column: " + String.join("; ", headings) + ".";
    }
}
