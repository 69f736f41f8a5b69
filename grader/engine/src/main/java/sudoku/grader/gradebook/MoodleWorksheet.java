package sudoku.grader.gradebook;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.gradebook.Sheet.Row;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.results.Lateness;
import sudoku.grader.submission.Site;
import sudoku.grader.text.Durations;
import sudoku.grader.text.Names;

/**
 * Moodle's offline grading worksheet. Its headings are in the site's language, so where they are not English the
 * columns are told by what they hold: the ids come first, and the grade just before the maximum or the scale.
 */
public final class MoodleWorksheet {
    private static final String IDENTIFIER = "\\D+?\\s?\\d+";
    private static final String MAXIMUM = "[1-9]\\d{0,3}([.,]\\d{1,2})?";
    private static final Pattern LATE = Pattern.compile("(?:^|-)([^-]*?) ?\\blate\\b");

    private final Sheet sheet;
    private final int identifier;
    private final int grade;
    private final int maximum;
    private final int name;
    private final Map<String, Row> rows = new LinkedHashMap<>();

    private MoodleWorksheet(Sheet sheet) {
        this.sheet = sheet;
        Row header = sheet.header();
        if (sheet.rows().isEmpty()) {
            throw new BadInputException(sheet.file() + " lists no student.");
        }
        identifier = header.columnOf("identifier").orElse(0);
        for (Row row : sheet.rows()) {
            if (!row.at(identifier).matches(IDENTIFIER)) {
                throw sheet.mistake(row, "'" + row.at(identifier) + "' is not an identifier such as Participant 123.");
            }
            rows.put(idOf(row), row);
        }
        maximum = header.columnOf("grade").isPresent() ? header.columnOf("maximum grade", "scale").orElse(-1)
                : IntStream.iterate(header.cells().size() - 1, column -> column > 1, column -> column - 1)
                        .filter(this::holdsAMaximumOrAScale).findFirst().orElseThrow(() -> sheet.mistake(header,
                                "there is no column Grade, nor one of maximum grades to find it by."));
        grade = header.columnOf("grade").orElse(maximum - 1);
        int next = identifier + 1;
        // With blind marking the next column has the status, which most rows share.
        boolean nextHasNames = !isEnglish() && next < grade && 2 * valuesIn(next).size() > rows.size();
        name = header.columnOf("full name").orElse(nextHasNames ? next : -1);
    }

    /** Reads a worksheet as it was downloaded. */
    public static MoodleWorksheet read(Path file, TextDecoder decoder) {
        return new MoodleWorksheet(Sheet.read(file, decoder,
                row -> row.cells().stream().filter(cell -> !cell.isBlank()).count() >= 3,
                "Identifier, Grade and more, as Moodle's worksheet has"));
    }

    @JsonCreator
    private static MoodleWorksheet of(List<List<String>> cells) {
        return new MoodleWorksheet(Sheet.of(Path.of(MoodleImport.FILE), cells));
    }

    /** A folder of results remembers a worksheet as its cells. */
    @JsonValue
    private List<List<String>> cells() {
        return Stream.concat(Stream.of(sheet.header()), sheet.rows().stream()).map(Row::cells).toList();
    }

    /** The worksheet's participants. The roster's heading for ids is Moodle's word for a participant. */
    public Roster roster() {
        return new Roster(membersWithTeamsIn(sheet.header().columnOf("group").orElse(-1)), Site.MOODLE,
                sheet.rows().get(0).at(identifier).replaceAll("\\d", "").strip(), List.of());
    }

    /**
     * The teams, if it is a team assignment. In another language than English, their column is the one that has the
     * names of the download's folders.
     */
    public Teams teams(List<String> folderNames) {
        Set<String> unexplained = folderNames.stream().map(Names::letters).collect(Collectors.toSet());
        sheet.rows().forEach(row -> unexplained.remove(Names.letters(nameOf(row))));
        int column = isEnglish() ? sheet.header().columnOf("group").orElse(-1) : IntStream.range(identifier + 2, grade)
                .filter(each -> sheet.rows().stream().anyMatch(row -> !row.at(each).isEmpty()
                        && unexplained.contains(Names.letters(row.at(each))))).findFirst().orElse(-1);
        return new Teams(membersWithTeamsIn(column));
    }

    /** Whether it says who was late, which it does in words that are read only in English. */
    public boolean tellsLateness() {
        return isEnglish() && sheet.header().columnOf("status").isPresent();
    }

    /** How late a participant was, by their own due time on Moodle. */
    public Lateness latenessOf(String id) {
        Matcher late = LATE.matcher(statusOf(id));
        if (!late.find()) {
            return statusOf(id).matches("(?i)(submitted|draft).*") ? Lateness.of(Duration.ZERO) : Lateness.UNKNOWN;
        }
        // Moodle rounds down, so "1 day" is more than a day.
        return Durations.parse(late.group(1)).map(time -> Lateness.of(time.plusSeconds(1))).orElse(Lateness.REPORTED);
    }

    /** Whether a participant uploaded files, and never submitted them. */
    public boolean isDraft(String id) {
        return statusOf(id).startsWith("Draft");
    }

    /** A fingerprint by which to tell it from another download of the worksheet. */
    public String fingerprint() {
        return new Fingerprint().add(cells().toString()).toString();
    }

    Sheet sheet() {
        return sheet;
    }

    int gradeColumn() {
        return grade;
    }

    /** The different cells that its column for the maximum or the scale has. There should be just one. */
    List<String> maximums() {
        return valuesIn(maximum);
    }

    String idOf(Row row) {
        return row.at(identifier).replaceAll("\\D", "");
    }

    String nameOf(Row row) {
        return row.at(name);
    }

    private boolean isEnglish() {
        return sheet.header().columnOf("identifier").isPresent();
    }

    private List<Roster.Member> membersWithTeamsIn(int team) {
        return sheet.rows().stream().map(row -> new Roster.Member(idOf(row), nameOf(row), "",
                IntStream.range(0, grade).mapToObj(row::at).filter(cell -> cell.matches("\\S+@\\S+")).findFirst()
                        .orElse(""), row.at(team))).toList();
    }

    private String statusOf(String id) {
        return rows.containsKey(id) ? sheet.text(rows.get(id), "status") : "";
    }

    private boolean holdsAMaximumOrAScale(int column) {
        List<String> values = valuesIn(column);
        return values.size() == 1 && (values.get(0).matches(MAXIMUM) || values.get(0).lines().count() > 1)
                && 2 * sheet.rows().stream().filter(row -> !row.at(column).isEmpty()).count() >= rows.size();
    }

    private List<String> valuesIn(int column) {
        return sheet.rows().stream().map(row -> row.raw(column).strip()).filter(cell -> !cell.isEmpty()).distinct()
                .toList();
    }
}
