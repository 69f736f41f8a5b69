package sudoku.grader.gradebook;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.submission.Student;

/**
 * What {@code grades.csv} says of one student's score.
 *
 * @param score the grade that was given by hand on the course site, if there is one, or else the grader's
 * @param isFromTheSite whether it is the former
 * @param pending why it may yet change; empty if it is final
 */
public record SavedScore(Student student, String email, double score, double maximum, boolean isFromTheSite,
        boolean isExcused, String pending) {
    /**
     * The scores in a folder of results.
     *
     * @param lastScores each student's when the last run finished. The table must agree with them.
     */
    public static List<SavedScore> allIn(Path folder, Map<String, Double> lastScores) {
        Sheet sheet = Sheet.read(folder.resolve("grades.csv"), TextDecoder.SILENT,
                row -> row.columnOf("student").isPresent() && row.columnOf("max score").isPresent(),
                "student, score and max_score");
        Ids ids = new Ids(lastScores.keySet());
        List<SavedScore> scores = new ArrayList<>();
        // A row with no score behind it is the instructor's own, such as an average.
        sheet.rows().forEach(row -> ids.find(sheet.text(row, "student")).ifPresent(id -> {
            if (!Numbers.parse(sheet.text(row, "score")).equals(OptionalDouble.of(lastScores.get(id)))) {
                throw sheet.mistake(row, "this is not the score that the grader gave. Put any change in"
                        + " adjustments.csv, and grade again.");
            }
            scores.add(of(sheet, row, id, lastScores.get(id)));
        }));
        if (scores.stream().map(each -> each.student.id()).distinct().count() != lastScores.size()
                || scores.size() != lastScores.size()) {
            throw new BadInputException(sheet.file() + " does not have one row for each student. Grade again.");
        }
        return scores;
    }

    /** Whether they handed in nothing, and were given no points. */
    public boolean isMissing() {
        return student.status() == Student.Status.MISSING && score == 0 && !isExcused;
    }

    /** The score in per cent of the maximum. */
    public double percent() {
        return 100 * score / maximum;
    }

    private static SavedScore of(Sheet sheet, Sheet.Row row, String id, double score) {
        double maximum = Numbers.parse(sheet.text(row, "max score")).stream().filter(max -> max > 0).findAny()
                .orElseThrow(() -> sheet.mistake(row, "max_score must be a number above 0."));
        String override = sheet.text(row, "override");
        OptionalDouble onSite = Numbers.parse(override);
        boolean excused = override.equals("excused");
        String pending = onSite.isPresent() || excused ? "" : override.isEmpty() ? sheet.text(row, "pending")
                : "the site has '" + override + "', which is no number";
        return new SavedScore(new Student(id, sheet.text(row, "name"), SavedGrades.statusOf(sheet.text(row, "status"))),
                sheet.text(row, "email"), onSite.orElse(score), maximum, onSite.isPresent(), excused, pending);
    }
}
