package sudoku.classroom.record;

import sudoku.grader.grade.Grade;
import sudoku.grader.results.SiteGrade;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;

/**
 * What the last run decided for one student. The term's gradebook is made of these.
 *
 * @param page the name of their pages in the results folder
 * @param batch the number of their last batch of other files
 * @param pending why the score is not final; empty if it is
 */
public record SavedScore(Student student, String email, String page, long uploadId, long batch, State state,
        Score score, String pending) {
    /** How the assignment counts for them. The record stores the names of these constants. */
    public enum State { SCORED, GRADED_ON_THE_SITE, MISSING, EXCUSED, NOT_ASSIGNED, DROPPED }

    /**
     * The points.
     *
     * @param graded those that the grader gave
     * @param counted those that count: the grader's, unless a grade was given by hand on the course site
     */
    public record Score(double graded, double counted, double maximum) { }

    /** What is saved for a student who has this result. */
    public static SavedScore of(StudentResult result, StudentRecord record, String page) {
        Grade grade = result.grade();
        double counted = result.standing().siteGrade().map(SiteGrade::score).orElse(grade.score());
        Score score = new Score(grade.score(), counted, grade.worth());
        return new SavedScore(result.student(), result.standing().email(), page, record.uploadId(), record.batch(),
                stateOf(result), score, String.join("; ", result.pending()));
    }

    /** What is saved for someone who was taken out of the class. They have no page and no points. */
    public static SavedScore ofDropped(Student student, String email) {
        return new SavedScore(student, email, "", StoredUpload.NO_UPLOAD, 0, State.DROPPED, new Score(0, 0, 0), "");
    }

    /** Whether the assignment is a part of their total. */
    public boolean counts() {
        return state == State.SCORED || state == State.GRADED_ON_THE_SITE || state == State.MISSING;
    }

    /** Whether the score is neither held nor waiting for a mark. */
    public boolean isFinal() {
        return pending.isEmpty();
    }

    /** The points that count, in per cent of the maximum. */
    public double percent() {
        return score.maximum() == 0 ? 0 : 100 * score.counted() / score.maximum();
    }

    private static State stateOf(StudentResult result) {
        if (result.isExcused()) {
            return result.student().status() == Student.Status.NOT_ASSIGNED ? State.NOT_ASSIGNED : State.EXCUSED;
        } else if (result.standing().siteGrade().isPresent()) {
            return State.GRADED_ON_THE_SITE;
        } else if (result.isMissing() && result.grade().score() == 0) {
            return State.MISSING;
        }
        return State.SCORED;
    }
}
