package sudoku.grader.gradebook;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.gradebook.Sheet.Row;

/**
 * A sheet among the results that the instructor fills in, with a row for a student or a team. The grader starts it,
 * and from then on only reads it. It may be saved as a workbook of the same name.
 */
final class HandSheet {
    private final Optional<Sheet> sheet;
    private final Ids ids;
    private final Teams teams;

    /**
     * Reads the sheet, if it is there.
     *
     * @param headings those that it must have
     * @param hasEntry whether the instructor has written anything in a row
     */
    HandSheet(Path folder, String name, List<String> headings, BiPredicate<Sheet, Row> hasEntry, ClassList students) {
        ids = new Ids(students.ids());
        teams = students.teams();
        List<Sheet> found = Stream.of(name + ".xlsx", name + ".csv").map(folder::resolve).filter(Files::exists)
                .map(file -> Sheet.read(file, students.decoder(),
                        row -> headings.stream().allMatch(heading -> row.columnOf(heading).isPresent()),
                        String.join(", ", headings)))
                .map(whole -> new Sheet(whole.file(), whole.header(),
                        whole.rows().stream().filter(row -> hasEntry.test(whole, row)).toList()))
                .toList();
        if (found.size() > 1 && !found.get(1).rows().isEmpty()) {
            throw new BadInputException(found.get(1).file() + " has entries, and " + name + ".xlsx is there too."
                    + " Only one can count, so take the other away.");
        }
        sheet = found.stream().findFirst();
    }

    /** Passes on each row that has an entry, with the students whom it is for. */
    void forEach(EntryReader reader) {
        sheet.ifPresent(entries -> entries.rows().forEach(row -> {
            // Unquoted, "-2,5" would pass for -2 with a 5 in the next column.
            if (IntStream.range(entries.header().cells().size(), row.cells().size())
                    .anyMatch(column -> !row.at(column).isEmpty())) {
                throw entries.mistake(row,
                        "there are more cells than headings. Put quotes around one that has a comma.");
            }
            String written = entries.text(row, "student");
            Optional<String> student = ids.find(written);
            List<String> members = student.isPresent() ? List.of()
                    : teams.membersOf(written).stream().flatMap(member -> ids.find(member.id()).stream()).toList();
            if (student.isEmpty() && members.isEmpty()) {
                throw entries.mistake(row, "'" + written + "' is not a student of this class, nor a team. If they"
                        + " handed in nothing, give the roster too.");
            }
            student.ifPresent(id -> reader.read(entries, row, id, false));
            members.forEach(id -> reader.read(entries, row, id, true));
        }));
    }

    /** Takes in what a row says of one student. */
    interface EntryReader {
        void read(Sheet sheet, Row row, String student, boolean isTeamsRow);
    }
}
