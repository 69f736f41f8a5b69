package sudoku.classroom.decide;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import sudoku.classroom.record.SentGrade;
import sudoku.classroom.record.StudentRecord;
import sudoku.classroom.sites.SiteCell;
import sudoku.classroom.sites.SiteScale;
import sudoku.grader.grade.Grade;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;

/**
 * One student's score beside what the course site has for them. A site does not say who gave a grade, so this works
 * that out from the grades that the grader has sent.
 */
final class SiteComparison {
    private final Gradebook gradebook;
    private final SiteScale scale;
    private final StudentRecord record;
    private final StudentResult result;
    private final SiteCell cell;

    SiteComparison(Gradebook gradebook, SiteScale scale, GradedWork work, SiteCell cell) {
        this.gradebook = gradebook;
        this.scale = scale;
        this.cell = cell;
        record = work.record();
        result = work.result();
    }

    /** The grader's score, on the site's scale. */
    String gradersGrade() {
        Grade grade = result.grade();
        double fraction = grade.worth() == 0 ? 0 : grade.score() / grade.worth();
        return scale.gradeFor(fraction);
    }

    /** Whether the site has a grade that the grader sent, one that equals the score, or a 0 for missing work. */
    boolean isTheGraders() {
        if (!hasGradeForLatestAttempt()) {
            return false;
        }
        boolean isZeroForNothing = result.isMissing() && SiteScale.areSame(cell.grade(), "0");
        return sentGradeOnSite().isPresent() || scale.shows(cell.grade(), gradersGrade()) || isZeroForNothing;
    }

    /** Whether the site has any other grade. */
    boolean isSomeoneElses() {
        return hasGradeForLatestAttempt() && !isTheGraders();
    }

    /** Whether the site has the score already. */
    boolean isUpToDate() {
        if (cell.state() == SiteCell.State.NEW_ATTEMPT || hasSentAnotherSinceTheExport()) {
            return false;
        }
        Optional<SentGrade> sent = sentGradeOnSite();
        if (sent.isPresent()) {
            // A site that rounds shows 13.5 and 14 alike, so what it really has is what it was sent.
            return SiteScale.areSame(sent.get().grade(), gradersGrade());
        }
        return scale.shows(cell.grade(), gradersGrade());
    }

    /** Whether the grader had written any grade for the student before this export was made. */
    boolean hasSentBefore() {
        return !sentBeforeTheExport().isEmpty();
    }

    /** Why the site's grade can be neither replaced nor taken for one that was given by hand for this work. */
    Optional<String> doubt() {
        if (cell.state() == SiteCell.State.NEW_ATTEMPT) {
            Optional<SentGrade> sent = sentGradeOnSite();
            if (sent.isPresent() && sent.get().uploadId() == record.uploadId()) {
                return Optional.of("the site has a new attempt since this upload was graded. Grade a fresh download");
            }
        }
        if (!isSomeoneElses()) {
            return Optional.empty();
        }
        String start = "the site has " + scale.inWords(cell.grade()) + ", which ";
        OptionalDouble fraction = scale.fractionOf(cell.grade());
        if (fraction.isEmpty()) {
            return Optional.of(start + "the grader did not write, and which is no number");
        }
        return likelyCause(fraction.getAsDouble()).map(cause -> start + cause);
    }

    /** How the site may have come by its grade, if not from a person who looked at this work. */
    private Optional<String> likelyCause(double fraction) {
        if (result.isMissing()) {
            return Optional.empty();
        } else if (fraction == 0 && !hasSentBefore()) {
            return Optional.of("is likely its automatic 0 for missing work");
        } else if (fraction == 1 && mayBeCompleteOrIncomplete()) {
            return Optional.of("is likely what it makes of any grade, if it grades as complete or incomplete");
        } else if (fraction < highestFractionGiven() && mayHaveLostLatePoints()) {
            String warning = result.grade().hasLatePenalty() ? ". If so, lateness has cost twice" : "";
            return Optional.of("is likely the work of its own policy for late or missing work" + warning);
        } else if (record.isForAnotherUpload(Gradebook.entryOf(cell.grade()))) {
            return Optional.of("may have been given before this upload came");
        } else if (!hasSentBefore() && gradebook.site().isGradersComment(cell.comment())) {
            return Optional.of("has a comment of the grader's, and so may come from another results folder");
        }
        return Optional.empty();
    }

    private boolean hasGradeForLatestAttempt() {
        return !cell.grade().isEmpty() && cell.state() != SiteCell.State.NEW_ATTEMPT;
    }

    /** If so, the site may by now have that other grade, whatever the export shows. */
    private boolean hasSentAnotherSinceTheExport() {
        List<SentGrade> sent = record.sent();
        if (sent.isEmpty()) {
            return false;
        }
        SentGrade last = sent.get(sent.size() - 1);
        return last.run() >= gradebook.run() && !SiteScale.areSame(last.grade(), gradersGrade());
    }

    /** The last grade that was sent before this export, and that the site would show as it shows this cell. */
    private Optional<SentGrade> sentGradeOnSite() {
        Optional<SentGrade> last = Optional.empty();
        for (SentGrade sent : sentBeforeTheExport()) {
            if (scale.shows(cell.grade(), sent.grade())) {
                last = Optional.of(sent);
            }
        }
        return last;
    }

    private List<SentGrade> sentBeforeTheExport() {
        return record.sent().stream().filter(sent -> sent.run() < gradebook.run() && !sent.grade().isEmpty()).toList();
    }

    /** The most that the grader gives the student now, or has sent before. */
    private double highestFractionGiven() {
        double highest = fractionOf(gradersGrade());
        for (SentGrade sent : sentBeforeTheExport()) {
            highest = Math.max(highest, fractionOf(sent.grade()));
        }
        return highest;
    }

    /** Such a column turns any grade that it imports into all of the points or none. */
    private boolean mayBeCompleteOrIncomplete() {
        for (SiteCell other : gradebook.column().cells().values()) {
            double fraction = fractionOf(other.grade());
            if (fraction != 0 && fraction != 1) {
                return false;
            }
        }
        return hasSentBefore();
    }

    /** The site does not know of the instructor's own extensions, nor of what they entered as late_by. */
    private boolean mayHaveLostLatePoints() {
        boolean siteCallsItLate = record.upload().orElseThrow().student().status() == Student.Status.LATE;
        boolean isKnownToBeOnTime = result.standing().lateness().by().equals(Optional.of(Duration.ZERO));
        return gradebook.site().hasLatePolicy() && (siteCallsItLate || !isKnownToBeOnTime);
    }

    private double fractionOf(String grade) {
        return scale.fractionOf(grade).orElse(0);
    }
}
