package sudoku.classroom.decide;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import sudoku.classroom.record.SentGrade;
import sudoku.classroom.record.StudentRecord;
import sudoku.classroom.sites.SiteCell;
import sudoku.classroom.sites.SiteScale;
import sudoku.grader.grade.Grade;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;

/** One student's score beside what the course site has for them. It says whose grade that is, if it can be told. */
final class SiteComparison {
    private final Gradebook gradebook;
    private final StudentRecord record;
    private final StudentResult result;
    private final SiteCell cell;
    private final SiteScale scale;
    private final String ours;

    /** Whose grade the site's cell has. */
    enum Owner { NOBODY, THE_GRADER, SOMEONE_ELSE }

    SiteComparison(Gradebook gradebook, SiteScale scale, GradedWork work, SiteCell cell) {
        this.gradebook = gradebook;
        this.scale = scale;
        this.cell = cell;
        record = work.record();
        result = work.result();
        Grade grade = result.grade();
        ours = scale.gradeFor(grade.worth() == 0 ? 0 : grade.score() / grade.worth());
    }

    /** The score on the site's scale. */
    String ours() {
        return ours;
    }

    /** A grade that equals the score is as good as the grader's own. So is a 0 for work that is missing. */
    Owner owner() {
        boolean isZeroForNothing = result.isMissing() && SiteScale.areSame(cell.grade(), "0");
        if (cell.grade().isEmpty() || cell.state() == SiteCell.State.NEW_ATTEMPT) {
            return Owner.NOBODY;
        } else if (shownGrade().isPresent() || scale.shows(cell.grade(), ours) || isZeroForNothing) {
            return Owner.THE_GRADER;
        }
        return Owner.SOMEONE_ELSE;
    }

    /** Whether the site has the score. It may not, if another grade was written for it after this export was made. */
    boolean isUpToDate() {
        List<SentGrade> sent = record.sent();
        boolean hasSentAnother = !sent.isEmpty() && sent.get(sent.size() - 1).run() >= gradebook.run()
                && !SiteScale.areSame(sent.get(sent.size() - 1).grade(), ours);
        // A site that rounds shows 13.5 and 14 alike, so what it has is what it was given.
        boolean showsOurs = shownGrade().map(shown -> SiteScale.areSame(shown.grade(), ours))
                .orElse(scale.shows(cell.grade(), ours));
        return showsOurs && !hasSentAnother && cell.state() != SiteCell.State.NEW_ATTEMPT;
    }

    /** Whether the grader had written any grade for the student before this export was made. */
    boolean hasSentBefore() {
        return !sentBefore().isEmpty();
    }

    /** Why the site's grade may not be one that was given by hand for this work, if it is someone else's. */
    Optional<String> doubt() {
        OptionalDouble share = scale.shareOf(cell.grade());
        String has = "the site has " + scale.inWords(cell.grade());
        if (cell.state() == SiteCell.State.NEW_ATTEMPT) {
            boolean isOfThisAttempt = shownGrade().filter(shown -> shown.attempt() == record.attempt()).isPresent();
            return !isOfThisAttempt ? Optional.empty()
                    : Optional.of("the site has a new attempt since this upload was graded. Grade a fresh download");
        } else if (owner() != Owner.SOMEONE_ELSE) {
            return Optional.empty();
        } else if (share.isEmpty()) {
            return Optional.of(has + ", which the grader did not write, and which is no number");
        }
        return likelyCause(share.getAsDouble()).map(cause -> has + ", which " + cause);
    }

    private Optional<String> likelyCause(double share) {
        if (result.isMissing()) {
            return Optional.empty();
        } else if (share == 0 && !hasSentBefore()) {
            return Optional.of("is likely its automatic 0 for missing work");
        } else if (share == 1 && mayBeCompleteOrIncomplete()) {
            return Optional.of("is likely what it makes of any grade, if it grades as complete or incomplete");
        } else if (share < highestShare() && mayHaveLostLatePoints()) {
            return Optional.of("is likely the work of its own policy for late or missing work"
                    + (result.grade().hasLatePenalty() ? ". If so, lateness has cost twice" : ""));
        } else if (record.isForAnotherAttempt(Gradebook.entryOf(cell.grade()))) {
            return Optional.of("may have been given before this upload came");
        } else if (!hasSentBefore() && gradebook.site().isTheGraders(cell.comment())) {
            return Optional.of("has a comment of the grader's, and so may come from another results folder");
        }
        return Optional.empty();
    }

    /** The last grade that was written before this export, and that the site would show as it shows this cell. */
    private Optional<SentGrade> shownGrade() {
        return sentBefore().stream().filter(sent -> scale.shows(cell.grade(), sent.grade()))
                .reduce((earlier, later) -> later);
    }

    private List<SentGrade> sentBefore() {
        return record.sent().stream().filter(sent -> sent.run() < gradebook.run() && !sent.grade().isEmpty()).toList();
    }

    private double highestShare() {
        return Stream.concat(Stream.of(ours), sentBefore().stream().map(SentGrade::grade))
                .mapToDouble(grade -> scale.shareOf(grade).orElse(0)).max().orElseThrow();
    }

    private boolean mayBeCompleteOrIncomplete() {
        return hasSentBefore() && gradebook.column().cells().values().stream()
                .mapToDouble(each -> scale.shareOf(each.grade()).orElse(0))
                .allMatch(share -> share == 0 || share == 1);
    }

    /** The site does not know of the instructor's own extensions, nor of what they entered as late_by. */
    private boolean mayHaveLostLatePoints() {
        boolean isMarkedLate = record.upload().orElseThrow().student().status() == Student.Status.LATE;
        boolean wasOnTime = result.standing().lateness().by().filter(Duration::isZero).isPresent();
        return gradebook.site().hasALatePolicy() && (isMarkedLate || !wasOnTime);
    }
}
