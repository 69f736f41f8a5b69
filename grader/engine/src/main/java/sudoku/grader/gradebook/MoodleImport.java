package sudoku.grader.gradebook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sudoku.grader.gradebook.Sheet.Row;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;
import sudoku.grader.text.Csv;
import sudoku.grader.text.Names;

/** Moodle's worksheet, filled in. Whatever someone else wrote in it stays exactly as it is. */
public record MoodleImport(MoodleWorksheet worksheet, Posting posting) {
    /** The file's name among the results. */
    public static final String FILE = "moodle.csv";

    private static final String NOTHING_TO_FIX = "Nothing to fix.";
    private static final String CODE_IS_RIGHT = "Nothing to fix in the code.";
    private static final String FIRST_TO_FIX = "First thing to fix: ";

    /**
     * The CSV, unless it is not clear what Moodle's grades are out of.
     *
     * @param scaleStarts for a scale of words, the percentage at which each but the lowest begins
     */
    public Optional<String> toCsv(List<Double> scaleStarts) {
        return scaleWith(scaleStarts).map(scale -> Csv.of(Stream.concat(Stream.of(sheet().header().cells()),
                sheet().rows().stream().map(row -> filledIn(row, scale))).toList()));
    }

    /** The grades in a worksheet that the grader filled in, as far as they are these shares of the points. */
    public static Map<String, String> gradesIn(MoodleWorksheet filledIn, Map<String, Double> shares) {
        Map<String, String> grades = new HashMap<>();
        for (String maximum : filledIn.maximums().stream().filter(each -> Numbers.parse(each).isPresent()).toList()) {
            for (Row row : filledIn.sheet().rows()) {
                String id = filledIn.idOf(row);
                String grade = row.at(filledIn.gradeColumn());
                if (shares.containsKey(id)
                        && SiteScale.areSame(grade, new SiteScale.OutOf(maximum, true).gradeFor(shares.get(id)))) {
                    grades.put(id, grade);
                }
            }
        }
        return grades;
    }

    private Optional<SiteScale> scaleWith(List<Double> starts) {
        List<String> maximums = worksheet.maximums();
        if (maximums.size() != 1) {
            posting.note("There is no moodle.csv, since the worksheet " + (maximums.isEmpty()
                    ? "has no maximum grade. Give the assignment a grade on Moodle, and download it again."
                    : "has several maximum grades: " + String.join("; ", maximums) + "."));
            return Optional.empty();
        }
        String maximum = maximums.get(0);
        if (Numbers.parse(maximum).isPresent()) {
            SiteScale.OutOf scale = new SiteScale.OutOf(maximum, true);
            if (scale.points() != posting.worth()) {
                posting.note("Moodle's maximum is " + maximum + ", so moodle.csv has the scores scaled to that.");
            }
            // Moodle skips a grade that is out of range without a word.
            posting.note("Over the maximum, which is all that Moodle takes", posting.results().stream()
                    .filter(result -> result.grade().score() > posting.worth())
                    .map(result -> result.student().label()).toList());
            return Optional.of(scale);
        }
        List<String> words = maximum.lines().map(String::strip).toList();
        if (starts.size() != words.size() - 1) {
            posting.note("There is no moodle.csv, since Moodle takes only the words " + String.join(", ", words)
                    + ". With --scale, give the percentage at which each but the first begins, such as --scale "
                    + IntStream.range(1, words.size()).mapToObj(step -> Integer.toString(100 * step / words.size()))
                            .collect(Collectors.joining(",")) + ".");
            return Optional.empty();
        }
        return Optional.of(new SiteScale.Words(words, starts));
    }

    private List<String> filledIn(Row row, SiteScale scale) {
        int width = sheet().header().cells().size();
        int comments = sheet().header().columnOf("feedback comments").orElse(-1);
        // Moodle stores any change to a comment, which comes last in every language. The rest may be a student's text.
        List<String> cells = new ArrayList<>(IntStream.range(0, width).mapToObj(column ->
                column != (comments < 0 ? width - 1 : comments) && row.raw(column).matches("(?s)[-+=@].+")
                        ? Csv.inert(row.raw(column)) : row.raw(column)).toList());
        String id = worksheet.idOf(row);
        if (posting.resultOf(id).isEmpty()) {
            return cells;
        }
        StudentResult result = posting.resultOf(id).orElseThrow();
        holdIfAmiss(row, result);
        SentGrades.Sent sent = posting.sent().to(id);
        String onSite = row.at(worksheet.gradeColumn());
        String comment = row.at(comments);
        adoptIfOurs(onSite, comment, sent);
        posting.gradeFor(id, scale, onSite).ifPresent(grade -> {
            cells.set(worksheet.gradeColumn(), grade);
            if (comments >= 0 && !result.isMissing() && (comment.isEmpty() || sent.comments().contains(comment))) {
                cells.set(comments, commentOn(result));
                sent.comments().add(cells.get(comments));
            }
        });
        return cells;
    }

    /** With no record of what was sent, as in a new folder, the grader's own words are all that there is to go by. */
    private static void adoptIfOurs(String grade, String comment, SentGrades.Sent sent) {
        if (sent.comments().isEmpty() && (List.of(NOTHING_TO_FIX, CODE_IS_RIGHT).contains(comment)
                || comment.startsWith(FIRST_TO_FIX))) {
            sent.comments().add(comment);
            if (sent.grades().isEmpty()) {
                sent.grades().add(grade);
            }
        }
    }

    private void holdIfAmiss(Row row, StudentResult result) {
        Student student = result.student();
        if (!result.hasGradeToPost()) {
            return;
        }
        if (!Names.mayAgree(student.name(), worksheet.nameOf(row))) {
            posting.hold(student.id(), OwnerCheck.HOLD, "whose: the worksheet calls " + student.id() + " '"
                    + worksheet.nameOf(row) + "', so no grade is posted");
        } else if (sheet().text(row, "grade can be changed").equals("No")) {
            posting.leaveOut(student.id(), "Moodle does not let this grade be changed");
        }
    }

    private Sheet sheet() {
        return worksheet.sheet();
    }

    /** Only our own words, since Moodle shows a comment as HTML. */
    private static String commentOn(StudentResult result) {
        return result.grade().findings().stream().findFirst()
                .map(first -> FIRST_TO_FIX + first.mistake().title() + ". " + first.mistake().advice())
                .map(words -> StringUtils.normalizeSpace(words).replace("<", "&lt;"))
                .orElse(result.grade().score() < result.grade().worth() ? CODE_IS_RIGHT : NOTHING_TO_FIX);
    }
}
