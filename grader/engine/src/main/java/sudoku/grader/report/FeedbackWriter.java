package sudoku.grader.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import sudoku.common.text.TerminalText;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.HandPart;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.grade.Cost;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.Verdict;
import sudoku.grader.results.StudentResult;
import sudoku.grader.results.StudentStanding;
import sudoku.grader.submission.Student;

/** Chooses what the {@link Feedback} on one result says. */
final class FeedbackWriter {
    private static final int MOST_FIXES = 5;
    private static final int MOST_PRINTOUTS = 3;

    private final ProblemSet problemSet;
    private final Assignment assignment;
    private final StudentResult result;
    private final Grade grade;

    FeedbackWriter(ProblemSet problemSet, StudentResult result) {
        this.problemSet = problemSet;
        this.assignment = problemSet.assignment();
        this.result = result;
        this.grade = result.grade();
    }

    Feedback write() {
        if (result.isExcused()) {
            return excusal();
        }
        String score = Points.outOf(grade.score(), grade.worth());
        if (!result.pending().isEmpty()) {
            score += " so far";
        }
        List<String> remarks = new ArrayList<>(remarksOnTheCode());
        remarks.addAll(remarksOnMarksAndLateness());
        List<Feedback.MarkedPart> marks = result.standing().marks().stream().map(Feedback.MarkedPart::new).toList();
        List<String> repairs = result.repairs().stream().map(TerminalText::of).toList();
        return new Feedback(headlineWith(score), remarks, fixes(), marks, ScoreLines.of(result), printouts(), repairs);
    }

    /** Nothing counts for a student who is excused, so they are told only the reason. */
    private Feedback excusal() {
        String score = result.student().status() == Student.Status.NOT_ASSIGNED ? "Not assigned" : "Excused";
        String reason = TerminalText.of(result.standing().excusal().orElseThrow());
        return new Feedback(headlineWith(score), List.of(reason), List.of(), List.of(), List.of(), List.of(),
                List.of());
    }

    private Feedback.Headline headlineWith(String score) {
        return new Feedback.Headline(assignment.title(), result.student(), score);
    }

    private List<Feedback.Fix> fixes() {
        List<Feedback.Fix> fixes = new ArrayList<>();
        for (Finding finding : grade.findings().stream().limit(MOST_FIXES).toList()) {
            boolean isFirst = fixes.isEmpty();
            fixes.add(new Feedback.Fix(finding, isFirst));
        }
        return fixes;
    }

    /** What was printed on a puzzle that failed comes first. */
    private List<Feedback.PrintedText> printouts() {
        List<Verdict> failedFirst = new ArrayList<>(grade.verdicts());
        failedFirst.sort(Comparator.comparing(Verdict::isFull));
        List<Feedback.PrintedText> printouts = new ArrayList<>();
        for (Verdict verdict : failedFirst) {
            if (!verdict.printed().isBlank() && printouts.size() < MOST_PRINTOUTS) {
                printouts.add(new Feedback.PrintedText(verdict.puzzle(), TerminalText.ofLines(verdict.printed())));
            }
        }
        return printouts;
    }

    private List<String> remarksOnTheCode() {
        List<String> remarks = new ArrayList<>();
        double withheld = Points.rounded(assignment.maxScore()) - grade.worth();
        if (!problemSet.complete() && withheld > 0) {
            String parts = assignment.kind().isPresent() ? "Hidden puzzles and tests" : "Hidden tests";
            remarks.add(parts + ", which this check leaves out, are worth " + Points.text(withheld) + " more.");
        }
        if (!grade.method().sentence().isEmpty()) {
            remarks.add(grade.method().sentence());
        }
        for (String remark : grade.remarks()) {
            remarks.add(TerminalText.of(remark));
        }
        if (!grade.compulsoryMissed().isEmpty()) {
            remarks.add("Compulsory, and not solved yet: " + String.join(", ", grade.compulsoryMissed()) + ".");
        }
        if (!problemSet.race().isEmpty()) {
            remarks.add(remarkOnTheLeaderboard());
        }
        return remarks;
    }

    private String remarkOnTheLeaderboard() {
        int puzzles = problemSet.race().size();
        if (assignment.hasCosts()) {
            return remarkOnTheTotalCost(puzzles);
        } else if (grade.raceResult().isEmpty()) {
            long allowed = assignment.race().orElseThrow().cpuTime().orElseThrow().toSeconds();
            return "Leaderboard: not entered. To enter, solve all " + puzzles + " of its puzzles within " + allowed
                    + " s in all.";
        }
        double seconds = grade.raceResult().getAsLong() / 1000.0;
        return String.format(Locale.ROOT, "Leaderboard: %,d puzzles in %.2f s of processor time.", puzzles, seconds);
    }

    private String remarkOnTheTotalCost(int puzzles) {
        if (grade.raceResult().isEmpty()) {
            return "Leaderboard: not entered. To enter, give a valid answer to each of its puzzles, with no threads,"
                    + " and without running out of time before your steps.";
        }
        String which = puzzles == 1 ? "1 puzzle" : puzzles + " puzzles";
        if (!problemSet.complete()) {
            which += " for practice";
        }
        return "Leaderboard: a total cost of " + Cost.text(grade.raceResult().getAsLong()) + " on " + which + ".";
    }

    private List<String> remarksOnMarksAndLateness() {
        StudentStanding standing = result.standing();
        List<String> remarks = new ArrayList<>();
        List<HandPart> byHand = assignment.marking().byHand();
        if (standing.marks().isEmpty() && !byHand.isEmpty()) {
            List<String> parts = byHand.stream().map(FeedbackWriter::nameAndPoints).toList();
            remarks.add("Marked by hand, and not in this score: " + String.join(", ", parts) + ".");
        }
        if (!result.unmarked().isEmpty()) {
            remarks.add("Not marked yet: " + String.join(", ", result.unmarked()) + ".");
        }
        String lateness = standing.lateness().inWords();
        if (!lateness.isEmpty()) {
            remarks.add(lateness);
        }
        if (standing.siteGrade().isPresent()) {
            remarks.add("Your grade on the course site, " + TerminalText.of(standing.siteGrade().get().text())
                    + ", was given by hand. It counts in place of this score.");
        }
        return remarks;
    }

    private static String nameAndPoints(HandPart part) {
        return part.name() + " (" + Points.text(part.points()) + " points)";
    }
}
