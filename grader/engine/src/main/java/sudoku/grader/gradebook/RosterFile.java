package sudoku.grader.gradebook;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.gradebook.Sheet.Row;
import sudoku.grader.submission.Site;
import sudoku.grader.text.Names;

/** Reads a roster, and tells from its headings whether it is a course site's export. */
public final class RosterFile {
    private static final String[] ID_HEADINGS = {"canvas user id", "id", "sid", "student id", "orgdefinedid", "student",
        "username", "login"};
    private static final String[] TEAM_HEADINGS = {"team", "group", "group name"};
    /** An assignment's heading in each site's export. The groups are its title, and its maximum if that is there. */
    private static final Map<Site, Pattern> HEADINGS = Map.of(
            Site.CANVAS, Pattern.compile("(.+) \\(\\d+\\)()"),
            Site.BLACKBOARD, Pattern.compile("(.+?) \\[Total Pts: (?:up to )?([\\d.,]+).*\\] ?\\|\\d+"),
            Site.BRIGHTSPACE, Pattern.compile("(.+) Points Grade <Numeric MaxPoints:([\\d.,]+).*>"));

    private final Sheet sheet;
    private final Row header;
    private final Site site;
    private final int id;

    private RosterFile(Sheet sheet) {
        this.sheet = sheet;
        header = sheet.header();
        site = siteOf(header);
        // Blackboard has the registrar's number too, but names downloads and takes grades by the username.
        id = header.columnOf(site == Site.BLACKBOARD ? new String[] {"username"} : ID_HEADINGS).orElseThrow();
    }

    /** Reads a sheet that has a column of ids. */
    public static Roster read(Path file, TextDecoder decoder) {
        return new RosterFile(Sheet.read(file, decoder, row -> row.columnOf(ID_HEADINGS).isPresent(),
                "student, id or sid")).toRoster(decoder.news());
    }

    /** Reads a sheet that has a column of ids and one of teams. */
    public static Teams readTeams(Path file, TextDecoder decoder) {
        Sheet sheet = Sheet.read(file, decoder,
                row -> row.columnOf(ID_HEADINGS).isPresent() && row.columnOf(TEAM_HEADINGS).isPresent(),
                "student and team");
        return new Teams(new RosterFile(sheet).toRoster(decoder.news()).members());
    }

    private static Site siteOf(Row header) {
        if (header.columnOf("end-of-line indicator").isPresent()) {
            return Site.BRIGHTSPACE;
        } else if (header.columnOf("username").isPresent()
                && header.cells().stream().anyMatch(HEADINGS.get(Site.BLACKBOARD).asPredicate())) {
            return Site.BLACKBOARD;
        }
        return Stream.of(header.columnOf("student", "lastname"), header.columnOf("id"), header.columnOf("section"))
                .allMatch(OptionalInt::isPresent) ? Site.CANVAS : Site.PLAIN;
    }

    private Roster toRoster(Consumer<String> news) {
        // Canvas puts rows of its own, with no id, above the students.
        List<Row> preamble = sheet.rows().stream().takeWhile(row -> site == Site.CANVAS && idOf(row).isEmpty())
                .toList();
        List<Row> students = new ArrayList<>();
        for (Row row : sheet.rows().subList(preamble.size(), sheet.rows().size())) {
            if (isTestStudent(row)) {
                news.accept("Left Canvas's test student, " + idOf(row) + ", off the roster.");
            } else if (!idOf(row).isEmpty()) {
                students.add(row);
            } else if (!nameOf(row).matches("(?i)|points possible")) {
                throw sheet.mistake(row, nameOf(row) + " has no id.");
            }
        }
        if (students.isEmpty()) {
            throw new BadInputException(sheet.file() + " lists no student.");
        }
        return new Roster(students.stream().map(row -> new Roster.Member(idOf(row), nameOf(row),
                sheet.text(row, "section"), sheet.text(row, "email", "e-mail", "email address"),
                sheet.text(row, TEAM_HEADINGS))).toList(), site, header.at(id), columnsOf(students, preamble));
    }

    private List<GradeColumn> columnsOf(List<Row> students, List<Row> preamble) {
        List<GradeColumn> columns = new ArrayList<>();
        for (int index = 0; site != Site.PLAIN && index < header.cells().size(); index++) {
            int column = index;
            Matcher parts = HEADINGS.get(site).matcher(header.at(column));
            if (parts.matches()) {
                String maximum = preamble.stream().map(row -> row.at(column))
                        .filter(cell -> Numbers.parse(cell).isPresent()).findFirst().orElse(parts.group(2));
                Map<String, String> grades = new TreeMap<>();
                students.stream().filter(row -> !row.at(column).matches("(?i)|needs (grading|marking)|in progress"))
                        .forEach(row -> grades.put(idOf(row), row.at(column)));
                columns.add(new GradeColumn(header.raw(column), parts.group(1), maximum, grades));
            }
        }
        return columns;
    }

    /** The user of Canvas's Student View. Its name depends on the language, but its login is a hash. */
    private boolean isTestStudent(Row row) {
        return site == Site.CANVAS && sheet.text(row, "sis user id").isEmpty()
                && (Names.areSame(nameOf(row), "Test Student")
                        || sheet.text(row, "sis login id").matches("[0-9a-f]{40}"));
    }

    /** Brightspace puts a # before each id. */
    private String idOf(Row row) {
        return row.at(id).replaceFirst("^#", "");
    }

    private String nameOf(Row row) {
        int whole = header.columnOf("name", "full name", "student").orElse(id);
        return whole != id ? row.at(whole) : Stream.of(sheet.text(row, "lastname", "last name", "surname"),
                sheet.text(row, "firstname", "first name")).filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
