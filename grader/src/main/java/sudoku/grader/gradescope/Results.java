package sudoku.grader.gradescope;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.Grader;
import sudoku.grader.assignment.Paper;
import sudoku.grader.judge.Credit;
import sudoku.grader.judge.Grade;
import sudoku.grader.judge.Points;
import sudoku.grader.judge.Verdict;
import sudoku.grader.report.Feedback;
import sudoku.grader.report.Templates;
import sudoku.grader.report.TerminalText;

/**
 * Gradescope's {@code results.json}.
 *
 * @param executionTime in seconds
 * @param output what {@code course check} would say, which the student sees at once
 */
record Results(double score, long executionTime, String output, String outputFormat, Visibility visibility,
        Visibility stdoutVisibility, List<Line> tests, List<Standing> leaderboard) {
    private static final Templates TEMPLATES = new Templates(Results.class);

    /** A line of the score, which Gradescope calls a test. One that is worth nothing is a note, and has no status. */
    record Line(String number, String name, double score, double maxScore, Optional<String> status, String output,
            String outputFormat, Visibility visibility) { }

    /** A column of the leaderboard. */
    record Standing(String name, double value, String order) { }

    private record Text(String text) { }

    static Results of(Paper paper, Grader.WithPublicPart result, Visibility reveal, Duration time) {
        Grade grade = result.whole().grade();
        Lines lines = new Lines();
        for (Verdict verdict : grade.verdicts()) {
            lines.add(verdict.puzzle(), verdict.points(), verdict.worth(), verdict.credited(),
                    verdict.outcome() + ". " + verdict.detail(), verdict.hidden() ? reveal : Visibility.VISIBLE);
        }
        for (Credit credit : grade.credits()) {
            lines.add(credit.name(), credit.points(), credit.worth(), credit.points() >= credit.worth(),
                    credit.detail(), credit.isHidden() ? reveal : Visibility.VISIBLE);
        }
        Feedback feedback = Feedback.of(paper, result.whole());
        if (paper.assignment().hiddenPoints() > 0 && reveal != Visibility.VISIBLE) {
            lines.note("Feedback, with the hidden parts", feedback.toString(), reveal);
            feedback = Feedback.of(paper.publicPart(), result.publicPart());
        }
        lines.note("For the instructor", forTheInstructor(grade), Visibility.HIDDEN);
        List<Standing> leaderboard = grade.raceMillis().stream()
                .mapToObj(millis -> new Standing("Processor seconds", millis / 1000.0, "asc")).toList();
        return new Results(grade.score(), time.toSeconds(), preformatted(feedback.toString()), "html",
                Visibility.VISIBLE, Visibility.HIDDEN, lines.all, leaderboard);
    }

    private static String forTheInstructor(Grade grade) {
        return Stream.of(
                Stream.of("Method: " + grade.method().label(), "Observed: " + grade.method().observed()),
                grade.flags().stream().map(flag -> "Flag: " + flag),
                grade.tests().stream().filter(test -> test.hidden() && !test.passed())
                        .map(test -> "Failed: " + test.name()))
                .flatMap(part -> part).map(TerminalText::of).collect(Collectors.joining("\n"));
    }

    /** Boards need letters of one width, which Gradescope does not promise for the top's plain text. */
    private static String preformatted(String text) {
        return TEMPLATES.fill("preformatted", new Text(text));
    }

    /** Numbers the lines as they come. */
    private static final class Lines {
        private final List<Line> all = new ArrayList<>();

        void add(String name, double points, double worth, boolean passed, String detail, Visibility visibility) {
            all.add(new Line(next(), name, Points.rounded(points), Points.rounded(worth),
                    Optional.of(passed ? "passed" : "failed"), TerminalText.of(detail).strip(), "text", visibility));
        }

        void note(String name, String text, Visibility visibility) {
            all.add(new Line(next(), name, 0, 0, Optional.empty(), text, "text", visibility));
        }

        private String next() {
            return Integer.toString(all.size() + 1);
        }
    }
}
