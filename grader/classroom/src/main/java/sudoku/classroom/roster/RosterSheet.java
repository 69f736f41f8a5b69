package sudoku.classroom.roster;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.grader.sheet.Sheet;

/**
 * A sheet with a row for each student.
 *
 * @param idColumn the column that has their ids
 */
public record RosterSheet(Sheet sheet, int idColumn) {
    private static final String[] ID_HEADINGS = {"canvas user id", "id", "sid", "student id", "orgdefinedid", "student",
        "username", "login", "identifier"};
    private static final String[] TEAM_HEADINGS = {"team", "group", "group name"};

    /** A sheet whose ids are under one of the usual headings. */
    public RosterSheet(Sheet sheet) {
        this(sheet, sheet.header().columnOf(ID_HEADINGS).orElseThrow());
    }

    /** Reads a file that has a column of ids. */
    public static Sheet read(Path file, TextDecoder decoder) {
        return Sheet.read(file, decoder, row -> row.columnOf(ID_HEADINGS).isPresent(), "student, id or sid");
    }

    /** Reads a file that has a column of ids and one of teams. */
    public static Teams readTeams(Path file, TextDecoder decoder) {
        Sheet sheet = Sheet.read(file, decoder,
                row -> row.columnOf(ID_HEADINGS).isPresent() && row.columnOf(TEAM_HEADINGS).isPresent(),
                "student and team");
        return new Teams(new RosterSheet(sheet).toRoster().members());
    }

    /** Its students. A row that has a name and no id is refused. */
    public Roster toRoster() {
        List<Roster.Member> members = new ArrayList<>();
        for (Sheet.Row row : sheet.rows()) {
            if (!idOf(row).isEmpty()) {
                members.add(new Roster.Member(idOf(row), nameOf(row), sheet.text(row, "section"),
                        sheet.text(row, "email", "e-mail", "email address"), sheet.text(row, TEAM_HEADINGS)));
            } else if (!nameOf(row).matches("(?i)|points possible")) {
                throw sheet.mistake(row, nameOf(row) + " has no id.");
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

    /** The row's id, less the # that Brightspace puts before each. */
    public String idOf(Sheet.Row row) {
        return row.at(idColumn).replaceFirst("^#", "");
    }

    /** The row's name, from one column or from two. */
    public String nameOf(Sheet.Row row) {
        int whole = sheet.header().columnOf("name", "full name", "student").orElse(idColumn);
        if (whole != idColumn) {
            return row.at(whole);
        }
        String last = sheet.text(row, "lastname", "last name", "surname");
        String first = sheet.text(row, "firstname", "first name");
        return last.isEmpty() || first.isEmpty() ? last + first : last + ", " + first;
    }
}
