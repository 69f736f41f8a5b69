package sudoku.cli.gradescope;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.common.text.Templates;
import sudoku.common.text.TerminalText;
import sudoku.grader.Grader;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.TestResult;
import sudoku.grader.grade.Verdict;
import sudoku.grader.report.Feedback;

/**
 * Gradescope's {@code results.json}, with a component for each of its keys.
 *
 * @param executionTime in seconds
 * @param output what {@code course check} would say, which the student sees at once
 * @param extraData what only instructors see. It is not a hidden test, since one of those hides the student's total.
 */
record GradescopeResults(double score, long executionTime, String output, String outputFormat, Visibility visibility,
        Visibility stdoutVisibility, List<TestLine> tests, List<LeaderboardColumn> leaderboard,
        StaffNote extraData) {
    private static final Templates TEMPLATES = new Templates(GradescopeResults.class);

    /** A line of the score, which Gradescope calls a test. One that is worth nothing is a note, and has no status. */
    record TestLine(String number, String name, double score, double maxScore, Optional<String> status, String output,
            String outputFormat, Visibility visibility) { }

    /** A column of the leaderboard. */
    record LeaderboardColumn(String name, double value, String order) { }

    /** The method, the flags and the hidden tests that failed. */
    record StaffNote(String forTheInstructor) { }

    private record Text(String text) { }

    static GradescopeResults of(ProblemSet problemSet, Grader.WithPublicPart result, Visibility reveal, Duration time) {
        Grade grade = result.whole().grade();
        TestLines lines = new TestLines();
        for (Verdict verdict : grade.verdicts()) {
            lines.add(verdict.puzzle(), verdict.points(), verdict.worth(), verdict.isFull(),
                    verdict.outcome() + ". " + verdict.detail(), verdict.hidden() ? reveal : Visibility.VISIBLE);
        }
        for (TaskResult task : grade.tasks()) {
            lines.add(task.name(), task.points(), task.worth(), task.passed(), task.detail(),
                    task.hidden() ? reveal : Visibility.VISIBLE);
        }
        for (Credit credit : grade.credits()) {
            lines.add(credit.name(), credit.points(), credit.worth(), credit.points() >= credit.worth(),
                    credit.detail(), credit.hidden() ? reveal : Visibility.VISIBLE);
        }
        Feedback feedback = Feedback.of(problemSet, result.whole());
        if (grade.worth() > result.publicPart().grade().worth() && reveal != Visibility.VISIBLE) {
            lines.note("Feedback, with the hidden parts", feedback.toString(), reveal);
            feedback = Feedback.of(problemSet.publicPart(), result.publicPart());
        }
        String output = preformatted(feedback.toString());
        StaffNote note = new StaffNote(forTheInstructor(grade));
        return new GradescopeResults(grade.score(), time.toSeconds(), output, "html", Visibility.VISIBLE,
                Visibility.HIDDEN, lines.all, leaderboardOf(grade, problemSet.assignment()), note);
    }

    private static List<LeaderboardColumn> leaderboardOf(Grade grade, Assignment assignment) {
        if (grade.raceResult().isEmpty()) {
            return List.of();
        } else if (assignment.hasCosts()) {
            return List.of(new LeaderboardColumn("Total cost", grade.raceResult().getAsLong(), "asc"));
        }
        double seconds = grade.raceResult().getAsLong() / 1000.0;
        return List.of(new LeaderboardColumn("Processor seconds", seconds, "asc"));
    }

    private static String forTheInstructor(Grade grade) {
        List<String> lines = new ArrayList<>();
        lines.add("Method: " + grade.method().label());
        lines.add("Observed: " + grade.method().observed());
        for (Flag flag : grade.flags()) {
            lines.add("Flag: " + flag);
        }
        for (TestResult test : grade.tests()) {
            if (test.hidden() && !test.passed()) {
                lines.add("Failed: " + test.name());
            }
        }
        return lines.stream().map(TerminalText::of).collect(Collectors.joining("\n"));
    }

    /** Boards need letters of one width, which Gradescope does not promise for plain text. */
    private static String preformatted(String text) {
        return TEMPLATES.fill("preformatted", new Text(text));
    }

    /** Numbers the lines as they come. */
    private static final class TestLines {
        private final List<TestLine> all = new ArrayList<>();

        void add(String name, double points, double worth, boolean passed, String detail, Visibility visibility) {
            all.add(new TestLine(next(), name, Points.rounded(points), Points.rounded(worth),
                    Optional.of(passed ? "passed" : "failed"), TerminalText.of(detail).strip(), "text", visibility));
        }

        void note(String name, String text, Visibility visibility) {
            all.add(new TestLine(next(), name, 0, 0, Optional.empty(), text, "text", visibility));
        }

        private String next() {
            return Integer.toString(all.size() + 1);
        }
    }
}
