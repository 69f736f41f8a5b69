package sudoku.classroom.roster;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.grader.sheet.Sheet;

/**
 * A sheet with a row for each student.
 *
 * @param idColumn the column that has their ids
 * @param nameColumn the column that has their whole names; absent if those are in two columns, or in none
 */
public record RosterSheet(Sheet sheet, int idColumn, OptionalInt nameColumn) {
    /** The usual headings of ids, from the best. A site whose export has another passes its column instead. */
    private static final String[] ID_HEADINGS = {"canvas user id", "id", "sid", "student id", "orgdefinedid", "student",
        "username", "login", "identifier"};
    private static final String[] TEAM_HEADINGS = {"team", "group", "group name"};

    /** A sheet whose ids are under one of the usual headings. */
    public RosterSheet(Sheet sheet) {
        this(sheet, sheet.header().columnOf(ID_HEADINGS).orElseThrow());
    }

    /** A sheet whose names are under one of the usual headings. */
    public RosterSheet(Sheet sheet, int idColumn) {
        this(sheet, idColumn, sheet.header().columnOf("name", "full name", "student"));
    }

    /** Whether a row has one of the usual headings of ids. */
    public static boolean hasIdHeading(Sheet.Row row) {
        return row.columnOf(ID_HEADINGS).isPresent();
    }

    /** Reads a file that has a column of ids and one of teams. */
    public static Teams readTeams(Path file, TextDecoder decoder) {
        Predicate<Sheet.Row> isHeader = row -> hasIdHeading(row) && row.columnOf(TEAM_HEADINGS).isPresent();
        Sheet sheet = Sheet.read(file, decoder, isHeader, "student and team");
        return new Teams(new RosterSheet(sheet).toRoster().members());
    }

    /** Its students. A row that has a name and no id is refused. */
    public Roster toRoster() {
        List<Roster.Member> members = new ArrayList<>();
        for (Sheet.Row row : sheet.rows()) {
            String name = nameOf(row);
            if (!idOf(row).isEmpty()) {
                String email = sheet.text(row, "email", "e-mail", "email address");
                String team = sheet.text(row, TEAM_HEADINGS);
                members.add(new Roster.Member(idOf(row), name, sheet.text(row, "section"), email, team));
            } else if (!name.isEmpty() && !name.equalsIgnoreCase("points possible")) {
                throw sheet.mistake(row, name + " has no id.");
            }
        }
        if (members.isEmpty()) {
            throw new BadInputException(sheet.file() + " lists no student.");
        }
        return new Roster(members, sheet.header().at(idColumn));
    }

    /** What each student has in this column, by their id. */
    public <T> Map<String, T> cellsIn(int column, Function<String, T> meaning) {
        Map<String, T> cells = new HashMap<>();
        for (Sheet.Row row : sheet.rows()) {
            if (!idOf(row).isEmpty()) {
                cells.put(idOf(row), meaning.apply(row.at(column)));
            }
        }
        return cells;
    }

    /** The row's id, without the # that some exports put before each. */
    public String idOf(Sheet.Row row) {
        return row.at(idColumn).replaceFirst("^#", "");
    }

    /** The row's name, from one column or from two. */
    public String nameOf(Sheet.Row row) {
        // A column called student may be the ids.
        if (nameColumn.isPresent() && nameColumn.getAsInt() != idColumn) {
            return row.at(nameColumn.getAsInt());
        }
        String last = sheet.text(row, "lastname", "last name", "surname");
        String first = sheet.text(row, "firstname", "first name");
        return last.isEmpty() || first.isEmpty() ? last + first : last + ", " + first;
    }
}
