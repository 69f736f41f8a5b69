package sudoku.classroom.marking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.classroom.roster.Ids;
import sudoku.classroom.roster.Teams;
import sudoku.common.errors.BadInputException;
import sudoku.grader.sheet.Sheet;

/** Whom the instructor's sheets may name: the students, and their teams. */
record ClassList(Ids ids, Teams teams) {
    /** A row of a sheet, for one of the students whom it is for. */
    record StudentRow(Sheet sheet, Sheet.Row row, String student, boolean isTeamsRow) {
        String text(String heading) {
            return sheet.text(row, heading);
        }

        BadInputException mistake(String cause) {
            return sheet.mistake(row, cause);
        }
    }

    /** Each row of the sheet, once for each student whom it is for. */
    List<StudentRow> rowsOf(Sheet sheet) {
        List<StudentRow> found = new ArrayList<>();
        for (Sheet.Row row : sheet.rows()) {
            // Unquoted, "-2,5" would pass for -2 with a 5 in the next column.
            if (IntStream.range(sheet.header().cells().size(), row.cells().size())
                    .anyMatch(column -> !row.at(column).isEmpty())) {
                throw sheet.mistake(row, "there are more cells than headings. Put quotes around one that has a comma.");
            }
            String written = sheet.text(row, "student");
            Optional<String> student = ids.find(written);
            List<String> students = student.isPresent() ? List.of(student.get())
                    : teams.membersOf(written).stream().flatMap(member -> ids.find(member.id()).stream()).toList();
            if (students.isEmpty()) {
                throw sheet.mistake(row, "'" + written + "' is not a student of this class, nor a team. If they"
                        + " handed in nothing, give the roster too.");
            }
            students.forEach(id -> found.add(new StudentRow(sheet, row, id, student.isEmpty())));
        }
        return found;
    }
}
