package sudoku.grader.report;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.common.text.Templates;
import sudoku.common.text.TerminalText;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.Verdict;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.results.HandMark;
import sudoku.grader.results.Lateness;
import sudoku.grader.results.StudentResult;
import sudoku.grader.results.StudentStanding;
import sudoku.grader.submission.Student;

/**
 * One student's result, arranged to be read: the score, then the first thing to fix. The page, the terminal and a
 * notebook all show this. It holds nothing that is hidden, and no flag.
 *
 * @param remarks sentences that go under the score
 * @param fixes the first in full, and the others after it
 * @param marks the parts that are marked by hand
 */
public record Feedback(String title, String student, String score, List<String> remarks, List<Fix> fixes,
        List<MarkedPart> marks, List<ScoreLine> rows, List<PrintedText> printouts, List<String> repairs) {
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

    /**
     * A line of the score.
     *
     * @param byHand whether it is a mark by hand, which is no failure for being less than full
     */
    public record ScoreLine(String name, String outcome, boolean full, String points, String detail, boolean byHand) {
        ScoreLine(String name, String outcome, boolean full, String points, String detail) {
            this(name, outcome, full, points, detail, false);
        }
    }

    /** A part that is marked by hand: its mark in words, the instructor's comment, and what earns its points. */
    public record MarkedPart(String name, String mark, String comment, List<String> rubric) { }

    private record WholePage(Feedback feedback, List<Listing> listings, boolean hasImages) { }

    /** What the solver printed on a puzzle. */
    public record PrintedText(String puzzle, String text) { }

    /** The feedback on this result. */
    public static Feedback of(ProblemSet problemSet, StudentResult result) {
        if (result.standing().excusal().isPresent()) {
            return ofAnExcusal(problemSet, result, result.standing().excusal().get());
        }
        Grade grade = result.grade();
        List<Fix> fixes = new ArrayList<>();
        grade.findings().stream().limit(MOST_FIXES).forEach(finding -> fixes.add(fixOf(finding, fixes.isEmpty())));
        List<ScoreLine> rows = new ArrayList<>(grade.verdicts().stream().map(verdict -> rowOf(verdict, grade.ran()))
                .toList());
        grade.tasks().forEach(task -> rows.add(new ScoreLine(task.name(), "", task.passed(),
                Points.outOf(task.points(), task.worth()), withWork(task.detail(), task.work(), task.hidden()))));
        grade.credits().forEach(credit -> rows.add(rowOf(credit, result.unmarked())));
        List<PrintedText> printouts = grade.verdicts().stream().filter(verdict -> !verdict.printed().isBlank())
                .sorted((one, other) -> Boolean.compare(one.credited(), other.credited())).limit(MOST_PRINTOUTS)
                .map(verdict -> new PrintedText(verdict.puzzle(), TerminalText.ofLines(verdict.printed()))).toList();
        return new Feedback(problemSet.assignment().title(), TerminalText.of(result.student().label()),
                Points.outOf(grade.score(), grade.worth()) + (result.pending().isEmpty() ? "" : " so far"),
                remarksOn(problemSet, result), fixes, result.standing().marks().stream().map(Feedback::partOf).toList(),
                        rows,
                printouts, result.repairs().stream().map(TerminalText::of).toList());
    }

    /** Nothing counts for a student who is excused, so there is nothing to fix. */
    private static Feedback ofAnExcusal(ProblemSet problemSet, StudentResult result, String reason) {
        String heading = result.student().status() == Student.Status.NOT_ASSIGNED ? "Not assigned" : "Excused";
        return new Feedback(problemSet.assignment().title(), TerminalText.of(result.student().label()), heading,
                List.of(TerminalText.of(reason)), List.of(), List.of(), List.of(), List.of(), List.of());
    }

    /** The feedback for a whole team. It leaves out any mark, lateness or adjustment that not all of them have. */
    public static Feedback ofTeam(ProblemSet problemSet, List<StudentResult> members) {
        StudentResult first = members.get(0);
        Grade shared = first.grade().keeping(credit -> credit.isTheGraders()
                || members.stream().allMatch(member -> member.grade().credits().contains(credit)));
        List<HandMark> marks = first.standing().marks().stream()
                .filter(mark -> members.stream().allMatch(member -> member.standing().marks().contains(mark))).toList();
        boolean alike = members.stream().allMatch(member -> member.hasGradeToPost()
                && member.grade().credits().equals(first.grade().credits()));
        Feedback all = of(problemSet, new StudentResult(new Student(first.student().team()), first.repairs(), shared,
                new StudentStanding("", Lateness.UNKNOWN, marks, List.of(), Optional.empty(), Optional.empty())));
        return alike ? all : new Feedback(all.title, all.student, all.score, Stream.concat(Stream.of(
                "This is what the whole team shares. Your own grade may differ; see the gradebook."),
                all.remarks.stream()).toList(), all.fixes, all.marks, all.rows, all.printouts, all.repairs);
    }

    /** Whether its page must be allowed to show images. */
    public boolean hasImages() {
        return fixes.stream().anyMatch(fix -> !fix.image().isEmpty());
    }

    /** A page that needs no other file, and ends with the code that was graded. */
    public String toPage(List<SourceFile> sources) {
        return TEMPLATES.fill("student-page", new WholePage(this, Listing.of(sources), hasImages()));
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

    private static List<String> remarksOn(ProblemSet problemSet, StudentResult result) {
        Grade grade = result.grade();
        List<String> remarks = new ArrayList<>();
        double withheld = Points.rounded(problemSet.assignment().maxScore()) - grade.worth();
        if (!problemSet.complete() && withheld > 0) {
            remarks.add("Hidden " + (problemSet.assignment().kind().isPresent() ? "puzzles and " : "")
                    + "tests, which this check leaves out, are worth " + Points.text(withheld) + " more.");
        }
        if (!grade.method().sentence().isEmpty()) {
            remarks.add(grade.method().sentence());
        }
        grade.remarks().stream().map(TerminalText::of).forEach(remarks::add);
        if (!grade.compulsoryMissed().isEmpty()) {
            remarks.add("Compulsory, and not solved yet: " + String.join(", ", grade.compulsoryMissed()) + ".");
        }
        if (!problemSet.race().isEmpty()) {
            remarks.add(grade.raceMillis().isEmpty()
                    ? "Leaderboard: not entered. To enter, solve all " + problemSet.race().size()
                    + " of its puzzles within "
                            + problemSet.assignment().race().orElseThrow().cpuTime().toSeconds() + " s in all."
                    : String.format(Locale.ROOT, "Leaderboard: %,d puzzles in %.2f s of processor time.",
                            problemSet.race().size(), grade.raceMillis().getAsLong() / 1000.0));
        }
        remarks.addAll(remarksOnStanding(problemSet.assignment(), result));
        return remarks;
    }

    private static List<String> remarksOnStanding(Assignment assignment, StudentResult result) {
        StudentStanding standing = result.standing();
        String toCome = !standing.marks().isEmpty() ? "" : assignment.marking().byHand().stream()
                .map(part -> part.name() + " (" + Points.text(part.points()) + " points)")
                .collect(Collectors.joining(", "));
        return Stream.of(toCome.isEmpty() ? "" : "Marked by hand, and not in this score: " + toCome + ".",
                result.unmarked().isEmpty() ? "" : "Not marked yet: " + String.join(", ", result.unmarked()) + ".",
                standing.lateness().inWords(),
                standing.siteGrade()
                        .map(own -> "Your grade on the course site, " + TerminalText.of(own.text())
                                + ", was given by hand. It counts in place of this score.").orElse(""))
                .filter(remark -> !remark.isEmpty()).toList();
    }

    private static MarkedPart partOf(HandMark mark) {
        return new MarkedPart(mark.part().name(), mark.points().isEmpty() ? "not marked yet"
                : Points.outOf(mark.points().getAsDouble(), mark.part().points()), TerminalText.ofLines(mark.comment()),
                mark.part().rubric());
    }

    private static ScoreLine rowOf(Credit credit, List<String> unmarked) {
        boolean toCome = credit.reason() == Credit.Reason.BY_HAND && unmarked.contains(credit.name());
        return new ScoreLine(credit.name(), "", credit.points() >= credit.worth(),
                credit.isOutsideTheMaximum() ? Points.text(credit.points())
                        : toCome ? "– of " + Points.text(credit.worth())
                        : Points.outOf(credit.points(), credit.worth()),
                toCome ? "Not marked yet."
                        : TerminalText.of(credit.detail()), credit.reason() == Credit.Reason.BY_HAND);
    }

    /** A finding, as a page shows it. */
    public static Fix fixOf(Finding finding, boolean first) {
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
