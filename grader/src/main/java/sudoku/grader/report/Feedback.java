package sudoku.grader.report;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import sudoku.grader.assignment.Paper;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.Verdict;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;
import sudoku.grader.text.Templates;
import sudoku.grader.text.TerminalText;

/**
 * One student's result, arranged to be read: the score, then the first thing to fix. The page, the terminal and a
 * notebook all show this. It holds nothing that is hidden, and no flag.
 *
 * @param remarks sentences that go under the score
 * @param fixes the first in full, and the others after it
 */
public record Feedback(String title, String student, String score, List<String> remarks, List<Fix> fixes,
        List<ScoreLine> rows, List<PrintedText> printouts, List<String> repairs) {
    private static final Templates TEMPLATES = new Templates(Feedback.class);
    private static final int MOST_FIXES = 5;
    private static final int MOST_NAMES = 3;
    private static final int MOST_PRINTOUTS = 3;
    private static final int MOST_PUZZLE_LINES = 13;

    /**
     * A finding. A part of its figure that it lacks is empty.
     *
     * @param image the address of a referee's drawing, which holds the drawing itself
     */
    public record Fix(boolean first, String title, String about, String text, String advice, String svg, String image,
            String grid, String puzzle, List<Finding.Excerpt> code) {
        /** Whether the puzzle's text would push the rest out of sight. */
        public boolean hasLongPuzzle() {
            return puzzle.lines().count() > MOST_PUZZLE_LINES;
        }
    }

    /** A line of the score. */
    public record ScoreLine(String name, String outcome, boolean full, String points, String detail) { }

    /** What the solver printed on a puzzle. */
    public record PrintedText(String puzzle, String text) { }

    /** The feedback on this result. */
    public static Feedback of(Paper paper, StudentResult result) {
        Grade grade = result.grade();
        List<Fix> fixes = new ArrayList<>();
        grade.findings().stream().limit(MOST_FIXES).forEach(finding -> fixes.add(fixOf(finding, fixes.isEmpty())));
        List<ScoreLine> rows = new ArrayList<>(grade.verdicts().stream().map(verdict -> rowOf(verdict, grade.ran()))
                .toList());
        grade.tasks().forEach(task -> rows.add(new ScoreLine(task.name(), "", task.passed(),
                Points.outOf(task.points(), task.worth()), withWork(task.detail(), task.work(), task.hidden()))));
        grade.credits().forEach(credit -> rows.add(new ScoreLine(credit.name(), "", credit.points() >= credit.worth(),
                credit.isAdjustment() ? Points.text(credit.points()) : Points.outOf(credit.points(), credit.worth()),
                TerminalText.of(credit.detail()))));
        List<PrintedText> printouts = grade.verdicts().stream().filter(verdict -> !verdict.printed().isBlank())
                .sorted((one, other) -> Boolean.compare(one.credited(), other.credited())).limit(MOST_PRINTOUTS)
                .map(verdict -> new PrintedText(verdict.puzzle(), TerminalText.ofLines(verdict.printed()))).toList();
        return new Feedback(paper.assignment().title(), TerminalText.of(result.student().label()),
                Points.outOf(grade.score(), grade.worth()), remarksOn(paper, result), fixes, rows, printouts,
                result.repairs().stream().map(TerminalText::of).toList());
    }

    /** Whether its page must be allowed to show images. */
    public boolean hasImages() {
        return fixes.stream().anyMatch(fix -> !fix.image().isEmpty());
    }

    /** A page that needs no other file. */
    public String toPage() {
        return TEMPLATES.fill("student-page", this);
    }

    /** The feedback as HTML, to go within another page. */
    public String toHtml() {
        return TEMPLATES.fill("feedback", this);
    }

    /** The feedback as text, for a terminal. */
    @Override
    public String toString() {
        return FeedbackText.of(this);
    }

    private static List<String> remarksOn(Paper paper, StudentResult result) {
        Grade grade = result.grade();
        List<String> remarks = new ArrayList<>();
        double withheld = Points.rounded(paper.assignment().maxScore()) - grade.worth();
        if (!paper.complete() && withheld > 0) {
            remarks.add("Hidden " + (paper.assignment().kind().isPresent() ? "puzzles and " : "")
                    + "tests, which this check leaves out, are worth " + Points.text(withheld) + " more.");
        }
        if (!grade.method().sentence().isEmpty()) {
            remarks.add(grade.method().sentence());
        }
        grade.remarks().stream().map(TerminalText::of).forEach(remarks::add);
        if (!grade.compulsoryMissed().isEmpty()) {
            remarks.add("Compulsory, and not solved yet: " + String.join(", ", grade.compulsoryMissed()) + ".");
        }
        if (!paper.race().isEmpty()) {
            remarks.add(grade.raceMillis().isEmpty()
                    ? "Leaderboard: not entered; that takes all its puzzles within the time."
                    : String.format(Locale.ROOT, "Leaderboard: %,d puzzles in %.2f s of processor time.",
                            paper.race().size(), grade.raceMillis().getAsLong() / 1000.0));
        }
        if (result.student().status() == Student.Status.LATE) {
            remarks.add("Handed in late.");
        }
        return remarks;
    }

    private static Fix fixOf(Finding finding, boolean first) {
        List<String> names = finding.about();
        String about = String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMES)))
                + (names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " more" : "");
        Finding.Figure figure = finding.figure().orElse(new Finding.Figure("", ""));
        String image = figure.image().isEmpty() ? "" : "data:image/svg+xml;base64,"
                + Base64.getEncoder().encodeToString(figure.image().getBytes(StandardCharsets.UTF_8));
        return new Fix(first, finding.mistake().title(), about, TerminalText.of(finding.text()),
                finding.mistake().advice(), figure.svg(), image, TerminalText.ofLines(figure.text()),
                TerminalText.ofLines(figure.puzzle()),
                finding.code().stream().map(line -> new Finding.Excerpt(TerminalText.of(line.where()),
                        TerminalText.of(line.code()), TerminalText.of(line.remark()))).toList());
    }

    private static ScoreLine rowOf(Verdict verdict, boolean ran) {
        boolean brief = ran && verdict.detail().length() <= 60;
        return new ScoreLine(verdict.puzzle() + (verdict.hidden() ? " (hidden)" : ""), verdict.outcome().toString(),
                verdict.credited(), Points.outOf(verdict.points(), verdict.worth()),
                withWork(brief ? TerminalText.of(verdict.detail()) : "", verdict.work(),
                        verdict.hidden() || !verdict.credited()));
    }

    /** A program could spell out what is hidden in its count, so that is not told. */
    private static String withWork(String detail, OptionalLong work, boolean withheld) {
        return withheld || work.isEmpty() ? detail
                : (detail + " " + WorkBudget.inWords(work.getAsLong()) + ".").strip();
    }
}
