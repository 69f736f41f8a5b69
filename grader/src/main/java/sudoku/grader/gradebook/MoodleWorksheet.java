package sudoku.grader.gradebook;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.grade.Points;
import sudoku.grader.gradebook.Sheet.Row;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.StudentResult;
import sudoku.grader.text.Csv;

/**
 * Moodle's offline grading worksheet. Its headings are in the site's language, so where they are not English the
 * columns are told by what they hold: the ids come first, and the grade just before the maximum.
 */
public final class MoodleWorksheet {
    /** The name of the filled-in worksheet among the results. */
    public static final String FILE = "moodle.csv";

    private static final String NOTHING_TO_FIX = "Nothing to fix.";
    private static final String FIRST_TO_FIX = "First thing to fix: ";
    private static final String IDENTIFIER = "\\D+?\\s?\\d+";
    private static final String MAXIMUM = "[1-9]\\d*([.,]\\d+)?";

    private final Sheet sheet;
    private final int identifier;
    private final int grade;
    private final OptionalInt maximum;

    private MoodleWorksheet(Sheet sheet) {
        this.sheet = sheet;
        if (sheet.rows().isEmpty()) {
            throw new BadInputException(sheet.file() + " lists no student.");
        }
        Row first = sheet.rows().get(0);
        identifier = sheet.header().columnOf("identifier").orElse(0);
        sheet.rows().stream().filter(row -> !row.at(identifier).matches(IDENTIFIER)).findFirst().ifPresent(row -> {
            throw sheet.mistake(row, "'" + row.at(identifier) + "' is not an identifier such as Participant 123.");
        });
        maximum = IntStream.concat(sheet.header().columnOf("maximum grade").stream(),
                IntStream.iterate(first.cells().size() - 1, column -> column > 1, column -> column - 1)
                        .filter(column -> sheet.header().columnOf("grade").isEmpty()))
                .filter(column -> sheet.rows().stream().allMatch(row -> row.at(column).matches(MAXIMUM)
                        && row.at(column).equals(first.at(column))))
                .findFirst();
        grade = sheet.header().columnOf("grade").orElseGet(() -> maximum.orElseThrow(() -> sheet.mistake(sheet.header(),
                "there is no column Grade, nor one of maximum grades to find it by.")) - 1);
    }

    /** Reads a worksheet as it was downloaded. */
    public static MoodleWorksheet read(Path file, TextDecoder decoder) {
        return new MoodleWorksheet(Sheet.read(file, decoder,
                row -> row.cells().stream().filter(cell -> !cell.isBlank()).count() >= 3,
                "Identifier, Grade and more, as Moodle's worksheet has"));
    }

    @JsonCreator
    private static MoodleWorksheet of(List<List<String>> cells) {
        return new MoodleWorksheet(Sheet.of(Path.of(FILE), cells));
    }

    /** A folder of results remembers a worksheet as its cells. */
    @JsonValue
    private List<List<String>> cells() {
        return Stream.concat(Stream.of(sheet.header()), sheet.rows().stream()).map(Row::cells).toList();
    }

    /** A worksheet that the grader filled in, without its comments and without its grades for these students. */
    public MoodleWorksheet withoutGradesOf(List<String> students) {
        List<List<String>> rows = new ArrayList<>(List.of(sheet.header().cells()));
        for (Row row : sheet.rows()) {
            List<String> cells = new ArrayList<>(row.cells());
            boolean commented = cells.stream().anyMatch(MoodleWorksheet::isOurComment);
            cells.replaceAll(cell -> isOurComment(cell) ? "" : cell);
            if (grade < cells.size() && (commented || students.contains(idOf(row)))) {
                cells.set(grade, "");
            }
            rows.add(cells);
        }
        return of(rows);
    }

    /** The worksheet's participants. */
    public Roster roster() {
        int name = sheet.header().columnOf("full name").orElse(identifier + 1 < grade ? identifier + 1 : -1);
        int status = sheet.header().columnOf("status").orElse(-1);
        return new Roster(sheet.rows().stream().map(row -> new Roster.Member(idOf(row), row.at(name), "",
                row.at(status).matches(".*\\blate\\b.*"))).toList(), false);
    }

    /** The worksheet with grades and, if it has the column, comments. Every other cell is as it was. */
    public String filledIn(GradedClass graded, Consumer<String> warnings) {
        Map<String, StudentResult> results =
                graded.results().stream().collect(Collectors.toMap(result -> result.student().id(), result -> result));
        double ours = graded.maxScore();
        String written = maximum.isPresent() ? sheet.rows().get(0).at(maximum.getAsInt()) : Points.text(ours);
        double theirs = Double.parseDouble(written.replace(',', '.'));
        if (theirs != ours) {
            warnings.accept("Moodle's maximum is " + written + ", so moodle.csv has the scores scaled to that.");
        }
        List<List<String>> rows = new ArrayList<>(List.of(sheet.header().cells()));
        for (Row row : sheet.rows()) {
            List<String> cells = new ArrayList<>(IntStream.range(0, sheet.header().cells().size())
                    .mapToObj(column -> column < row.cells().size() ? row.cells().get(column) : "")
                    .map(cell -> cell.matches("(?s)[-+=@].+") ? Csv.inert(cell) : cell).toList());
            StudentResult result = results.get(idOf(row));
            if (result != null && result.hasGradeToPost()) {
                // Moodle skips a grade that is out of range without a word.
                if (result.grade().score() > ours) {
                    warnings.accept(result.student().id() + " is over the maximum, which is all that Moodle takes.");
                }
                String score = Points.text(ours == 0 ? 0 : theirs * Math.min(1, result.grade().score() / ours));
                cells.set(grade, written.contains(",") ? score.replace('.', ',') : score);
                sheet.header().columnOf("feedback comments").stream().filter(column -> row.at(column).isEmpty())
                        .forEach(column -> cells.set(column, commentOn(result)));
            }
            rows.add(cells);
        }
        return Csv.of(rows);
    }

    private String idOf(Row row) {
        return row.at(identifier).replaceAll("\\D", "");
    }

    private static boolean isOurComment(String cell) {
        return cell.equals(NOTHING_TO_FIX) || cell.startsWith(FIRST_TO_FIX);
    }

    /** Only our own words, since Moodle shows a comment as HTML. */
    private static String commentOn(StudentResult result) {
        return result.grade().findings().stream().findFirst()
                .map(first -> FIRST_TO_FIX + first.mistake().title() + ". " + first.mistake().advice())
                .orElse(NOTHING_TO_FIX);
    }
}
