package sudoku.grader.results;

import java.util.ArrayList;
import java.util.List;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/**
 * One student's line in the class's results.
 *
 * @param repairs what was mended in their upload before it was graded
 */
public record StudentResult(Student student, List<String> repairs, Grade grade, StudentStanding standing) {
    public StudentResult {
        repairs = List.copyOf(repairs);
    }

    /** The result of a submission that earned this grade. Any doubt about the upload becomes a flag. */
    public static StudentResult of(Submission submission, Grade grade) {
        List<Flag> doubts = new ArrayList<>(submission.doubts());
        doubts.addAll(doubtsAboutEncodings(submission.encodings(), grade));
        List<String> repairs = new ArrayList<>(submission.repairs());
        repairs.addAll(grade.repairs());
        return new StudentResult(submission.student(), repairs, grade.flagged(doubts), StudentStanding.NONE);
    }

    /** A wrong guess at a file's encoding may be why it did not run, or why it lost points. */
    private static List<Flag> doubtsAboutEncodings(List<String> encodings, Grade grade) {
        List<Flag> doubts = new ArrayList<>();
        if (!grade.ran()) {
            for (String encoding : encodings) {
                doubts.add(Flag.Kind.NOT_RUN.because("it was read as " + encoding
                        + ". If that is wrong, grade its upload again with --encoding"));
            }
        } else if (encodings.contains(Submission.UNKNOWN_ENCODING)) {
            doubts.add(Flag.Kind.MAY_HAVE_COST_POINTS.because("its encoding could not be told. Grade its upload again"
                    + " with --encoding"));
        }
        return doubts;
    }

    /** Whether they are on the roster and handed in nothing, perhaps because the work was not set for them. */
    public boolean isMissing() {
        return student.status() == Student.Status.MISSING || student.status() == Student.Status.NOT_ASSIGNED;
    }

    /** Whether the assignment does not count for them. */
    public boolean isExcused() {
        return standing.excusal().isPresent();
    }

    /** Whether the score is what counts: they are not excused, and have no grade that was given on the site. */
    public boolean scoreCounts() {
        return !isExcused() && standing.siteGrade().isEmpty();
    }

    /** The names of the parts that the instructor has still to mark. */
    public List<String> unmarked() {
        if (isMissing() || !scoreCounts()) {
            return List.of();
        }
        return standing.marks().stream()
                .filter(mark -> mark.points().isEmpty())
                .map(mark -> mark.part().name())
                .toList();
    }

    /** Why their score may yet change. */
    public List<String> pending() {
        List<String> reasons = new ArrayList<>();
        for (String part : unmarked()) {
            reasons.add(part + " is not marked yet");
        }
        for (Flag hold : standing.holds()) {
            reasons.add(hold.toString());
        }
        return List.copyOf(reasons);
    }

    /** Whether their score is ready to go to the course site. */
    public boolean hasGradeToPost() {
        // Someone who handed in nothing may have been excused, so a zero is never posted unasked.
        if (isMissing() && !wasGivenPointsByHand()) {
            return false;
        }
        return scoreCounts() && pending().isEmpty();
    }

    private boolean wasGivenPointsByHand() {
        return grade.credits().stream().anyMatch(Credit::isAdjustment)
                || standing.marks().stream().anyMatch(mark -> mark.points().isPresent());
    }

    /** The title of the mistake that they should mend first; empty if there is none. */
    public String firstToFix() {
        if (grade.findings().isEmpty() || isExcused()) {
            return "";
        }
        return grade.findings().get(0).mistake().title();
    }

    /** Their row's method in the summary table. */
    public MethodLabel label() {
        return isMissing() ? MethodLabel.ABSENT : grade.method().label();
    }

    /** The same result, with more reasons for the instructor to look at it. */
    public StudentResult flagged(List<Flag> flags) {
        return new StudentResult(student, repairs, grade.flagged(flags), standing);
    }

    /** The same result, with this standing. */
    public StudentResult with(StudentStanding other) {
        return new StudentResult(student, repairs, grade, other);
    }

    /** The same result, with more known of whose it is. */
    public StudentResult by(Student sameStudent) {
        return new StudentResult(sameStudent, repairs, grade, standing);
    }
}
