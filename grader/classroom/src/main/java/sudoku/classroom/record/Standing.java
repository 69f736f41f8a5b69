package sudoku.classroom.record;

import sudoku.grader.grade.Grade;
import sudoku.grader.results.SiteGrade;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;

/**
 * What a run decided for one student. The term is made of these.
 *
 * @param page the name of their pages in the results folder
 * @param batch the last batch of their other files
 * @param score the grader's
 * @param counted the points that count: the score, or a grade that was given on the site
 * @param pending why it is not final; empty if it is
 */
public record Standing(Student student, String email, String page, long attempt, long batch, State state, double score,
        double counted, double maximum, String pending) {
    /** How the assignment counts for them. The record stores the names of these constants. */
    public enum State { SCORED, GRADED_ON_THE_SITE, MISSING, EXCUSED, NOT_ASSIGNED, DROPPED }

    /** The standing of a student who has this result. */
    public static Standing of(StudentResult result, StudentRecord record, String page) {
        Grade grade = result.grade();
        double counted = result.standing().siteGrade().map(SiteGrade::score).orElse(grade.score());
        return new Standing(result.student(), result.standing().email(), page, record.attempt(), record.batch(),
                stateOf(result), grade.score(), counted, grade.worth(), String.join("; ", result.pending()));
    }

    /** The standing of someone who was taken out of the class. */
    public static Standing ofDropped(Student student, String email) {
        return new Standing(student, email, "", StoredUpload.NO_ATTEMPT, 0, State.DROPPED, 0, 0, 0, "");
    }

    /** Whether the assignment is a part of their total. */
    public boolean counts() {
        return state == State.SCORED || state == State.GRADED_ON_THE_SITE || state == State.MISSING;
    }

    /** The points that count, in per cent of the maximum. */
    public double percent() {
        return maximum == 0 ? 0 : 100 * counted / maximum;
    }

    private static State stateOf(StudentResult result) {
        if (result.isExcused()) {
            return result.student().status() == Student.Status.NOT_ASSIGNED ? State.NOT_ASSIGNED : State.EXCUSED;
        } else if (result.standing().siteGrade().isPresent()) {
            return State.GRADED_ON_THE_SITE;
        }
        return result.isMissing() && result.grade().score() == 0 ? State.MISSING : State.SCORED;
    }
}
