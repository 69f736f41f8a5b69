package sudoku.grader.judge;

import java.util.List;
import java.util.stream.Stream;
import sudoku.grader.intake.Student;
import sudoku.grader.intake.Submission;
import sudoku.grader.recognise.MethodLabel;

/**
 * One student's line in the class's results.
 *
 * @param repairs what was mended in their upload before it was graded
 */
public record Result(Student student, List<String> repairs, Grade grade) {
    public Result {
        repairs = List.copyOf(repairs);
    }

    /** Someone who handed in nothing may have been excused, so unless the instructor gave points, nothing is posted. */
    public boolean hasGradeToPost() {
        return student.status() != Student.Status.MISSING
                || grade.credits().stream().anyMatch(credit -> credit.worth() == 0);
    }

    /** Their row's method in the summary table. */
    public MethodLabel label() {
        return student.status() == Student.Status.MISSING ? MethodLabel.ABSENT : grade.method().label();
    }

    /** The result of a submission that earned this grade. Any doubt about the upload becomes a flag. */
    public static Result of(Submission submission, Grade grade) {
        return new Result(submission.student(),
                Stream.concat(submission.repairs().stream(), grade.repairs().stream()).toList(),
                grade.with(List.of(), submission.doubts()));
    }
}
