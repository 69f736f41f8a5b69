package sudoku.classroom.views;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.Verdict;
import sudoku.grader.kinds.Problem;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.StudentResult;
import sudoku.grader.results.StudentStanding;
import sudoku.grader.submission.Student;
import sudoku.runtime.child.Outcome;

/**
 * The table of the class's page: a row for each student, and a column for each puzzle and then for each task.
 *
 * @param filters the words by which its rows can be picked
 */
record StudentGrid(List<ColumnHead> puzzles, List<StudentRow> lines, List<String> filters) {
    private static final String LATE = "Late";

    /** A puzzle or a task, and how many solved it. */
    record ColumnHead(int number, String name, long solved) { }

    /** How a student did on one puzzle or task. */
    record Square(String sign, String style, String label) { }

    /**
     * One student.
     *
     * @param badges short words beside their name
     * @param filters those that pick this row, between bars
     * @param points what to sort it by; -1 for someone who handed in nothing
     */
    record StudentRow(Link student, List<String> badges, String filters, String score, double points,
            List<Square> marks,
            String observed, String fix) { }

    static StudentGrid of(GradedClass graded, Function<StudentResult, Link> linkTo) {
        return new StudentGrid(columnsOf(graded),
                graded.results().stream().map(result -> rowOf(result, linkTo.apply(result))).toList(),
                Stream.concat(Stream.of(Concern.values()).map(Concern::title), Stream.of(LATE)).filter(filter ->
                        graded.results().stream().anyMatch(result -> filtersOf(result).contains(filter))).toList());
    }

    private static List<ColumnHead> columnsOf(GradedClass graded) {
        List<String> names = Stream.concat(graded.problemSet().problems().stream().map(Problem::name),
                graded.results().get(0).grade().tasks().stream().map(TaskResult::name)).toList();
        List<List<Boolean>> solved = graded.results().stream().map(StudentResult::grade)
                .map(grade -> Stream.concat(grade.verdicts().stream().map(Verdict::credited),
                        grade.tasks().stream().map(TaskResult::passed)).toList()).toList();
        return IntStream.range(0, names.size()).mapToObj(index -> new ColumnHead(index + 1, names.get(index),
                solved.stream().filter(student -> student.get(index)).count())).toList();
    }

    private static StudentRow rowOf(StudentResult result, Link link) {
        Grade grade = result.grade();
        boolean blank = result.isMissing() && grade.score() == 0;
        return new StudentRow(link, badgesOf(result), "|" + String.join("|", filtersOf(result)) + "|",
                blank ? "–" : Points.text(grade.score()) + (result.pending().isEmpty() ? "" : " so far"),
                blank ? -1 : grade.score(),
                Stream.concat(grade.verdicts().stream().map(StudentGrid::squareOf),
                        grade.tasks().stream().map(StudentGrid::squareOf)).toList(),
                result.isMissing() ? "" : grade.method().brief(), result.isMissing() ? "" : result.firstToFix());
    }

    private static List<String> filtersOf(StudentResult result) {
        return Stream.concat(Stream.of(Concern.values()).filter(concern -> concern.touches(result)).map(Concern::title),
                Stream.of(LATE).filter(any -> result.student().status() == Student.Status.LATE)).toList();
    }

    private static List<String> badgesOf(StudentResult result) {
        StudentStanding standing = result.standing();
        return Stream.of(TerminalText.of(result.student().team()), result.student().status().word(),
                result.isExcused() ? "excused" : standing.siteGrade().map(own -> "site: " + own.text()).orElse(""),
                Concern.HELD.touches(result) ? "held" : "", Concern.UNMARKED.touches(result) ? "to mark" : "",
                Concern.FLAGGED.touches(result) ? "flagged" : "")
                .filter(word -> !word.isEmpty()).toList();
    }

    private static Square squareOf(TaskResult task) {
        return squareOf(task.outcome() == Outcome.WRONG && task.points() > 0 ? Outcome.STUCK : task.outcome(),
                task.name() + ": " + task.detail());
    }

    private static Square squareOf(Verdict verdict) {
        String label = verdict.puzzle() + ": " + verdict.outcome();
        return verdict.outcome() == Outcome.SOLVED && !verdict.credited()
                ? new Square("?", "bad", label + ", no credit")
                : squareOf(verdict.outcome(), label);
    }

    private static Square squareOf(Outcome outcome, String label) {
        return switch (outcome) {
            case SOLVED -> new Square("✓", "good", label);
            case NOT_ATTEMPTED -> new Square("○", "none", label);
            case STUCK -> new Square("…", "part", label);
            case WRONG -> new Square("✗", "bad", label);
            case TIMEOUT -> new Square("T", "bad", label);
            case OUT_OF_MEMORY -> new Square("M", "bad", label);
            case CRASHED -> new Square("!", "bad", label);
            default -> new Square("–", "none", label);
        };
    }
}
