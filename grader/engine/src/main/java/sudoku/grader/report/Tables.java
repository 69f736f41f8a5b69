package sudoku.grader.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.common.text.TableLayout;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Puzzles;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.HandMark;
import sudoku.grader.results.Language;
import sudoku.grader.results.StudentResult;
import sudoku.runtime.child.Outcome;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** The tables of a graded class. Each is named after the CSV file that it is written to. */
public final class Tables {
    private Tables() {
    }

    /** The three that every class has: its summary, results and grades. */
    public static List<Table> of(GradedClass graded) {
        return List.of(summary(graded), results(graded), grades(graded));
    }

    /** The report's table. Students share a row when both their method and their solved problems agree. */
    public static Table summary(GradedClass graded) {
        return summary(graded, Language.EN);
    }

    /** The report's table, with its headings, methods and notes in either language. */
    public static Table summary(GradedClass graded, Language language) {
        record SummaryRow(MethodLabel method, String solved) { }

        TreeMap<SummaryRow, Long> students = graded.results().stream().collect(Collectors.groupingBy(
                result -> new SummaryRow(result.label(), joined(result.grade().solvedProblems(), ",")),
                () -> new TreeMap<>(Comparator.comparing(SummaryRow::method).thenComparing(SummaryRow::solved)),
                Collectors.counting()));
        List<SummaryRow> rows = List.copyOf(students.keySet());
        boolean english = language == Language.EN;
        return Table.create("summary",
                words(english ? "method" : "方法", rows, row -> english ? row.method().text() : row.method().japanese()),
                IntColumn.create(english ? "students" : "人数",
                        rows.stream().mapToInt(row -> students.get(row).intValue())),
                words(english ? "solvable_problems" : "解答可能問題", rows, SummaryRow::solved),
                words(TableLayout.NOTE_COLUMN, rows,
                        row -> noteOn(row.method(), graded.problemSet().assignment(), english)));
    }

    /** A row for each student and each puzzle or task. Where work is counted, it has a column for that. */
    public static Table results(GradedClass graded) {
        record ResultRow(String student, String puzzle, Outcome outcome, String detail, OptionalLong work) {
        }
        List<ResultRow> rows = new ArrayList<>();
        for (StudentResult result : graded.results()) {
            String id = result.student().id();
            result.grade().verdicts().forEach(each ->
                    rows.add(new ResultRow(id, each.puzzle(), each.outcome(), each.detail(), each.work())));
            result.grade().tasks().forEach(each ->
                    rows.add(new ResultRow(id, each.name(), each.outcome(), each.detail(), each.work())));
        }
        Table table = Table.create("results", words("student", rows, ResultRow::student),
                words("puzzle", rows, ResultRow::puzzle), words("outcome", rows, row -> row.outcome().toString()),
                words("detail", rows, ResultRow::detail));
        return !graded.problemSet().assignment().rules().countsWork() ? table : table.addColumns(
                words("work", rows, row -> row.work().isEmpty() ? "" : Long.toString(row.work().getAsLong())));
    }

    /** A row for each student, with columns for the parts of the score if there are tasks. */
    public static Table grades(GradedClass graded) {
        List<StudentResult> rows = graded.results();
        Table table = Table.create("grades",
                words("student", rows, row -> row.student().id()),
                numbers("score", rows, row -> row.grade().score()),
                numbers("max_score", rows, row -> graded.maxScore()),
                words("claimed", rows, row -> row.grade().method().claimed()),
                words("observed", rows, row -> row.grade().method().observed()),
                words("flags", rows, row -> joined(row.grade().flags(), "; ")),
                words("name", rows, row -> row.student().name()),
                words("status", rows, row -> row.student().status().word()),
                words("compulsory_missed", rows, row -> joined(row.grade().compulsoryMissed(), ",")),
                words("first_to_fix", rows, StudentResult::firstToFix));
        List<TaskResult> tasks = rows.get(0).grade().tasks();
        IntStream.range(0, tasks.size()).forEach(index -> table.addColumns(
                numbers("task_" + tasks.get(index).name(), rows, row -> row.grade().tasks().get(index).points())));
        List<Credit> credits = rows.get(0).grade().credits();
        // The grader's own credits come first, and so have the same places for everyone.
        IntStream.range(0, tasks.isEmpty() ? 0 : credits.size()).filter(index -> credits.get(index).isTheGraders())
                .forEach(index -> {
                    String name = "points_" + credits.get(index).name().replace(' ', '_');
                    table.addColumns(numbers(name, rows, row -> row.grade().credits().get(index).points()));
                });
        return withStandings(table, rows);
    }

    /** Adds the columns of marks by hand, and each other column in which anyone has an entry. */
    private static Table withStandings(Table table, List<StudentResult> rows) {
        List<HandMark> marks = rows.get(0).standing().marks();
        IntStream.range(0, marks.size()).forEach(index -> table.addColumns(numbers(
                "mark_" + marks.get(index).part().name().replace(' ', '_'), rows,
                row -> row.standing().marks().get(index).points().orElse(Double.NaN))));
        Stream.<Column<?>>of(numbers("late_hours", rows, row -> row.standing().lateness().by()
                        .map(late -> Math.ceil(late.toSeconds() / 36.0) / 100).orElse(Double.NaN)),
                numbers("points_lateness", rows, row -> pointsFor(Credit.Reason.LATENESS, row)),
                numbers("points_adjustments", rows, row -> pointsFor(Credit.Reason.ADJUSTMENT, row)),
                words("team", rows, row -> row.student().team()),
                words("email", rows, row -> row.standing().email()),
                words("pending", rows, row -> joined(row.pending(), "; ")),
                words("override", rows, Tables::overrideOf))
                .filter(column -> column.countMissing() < column.size()).forEach(table::addColumns);
        return table;
    }

    private static double pointsFor(Credit.Reason reason, StudentResult result) {
        return result.grade().credits().stream().filter(credit -> credit.reason() == reason)
                .mapToDouble(Credit::points).reduce(Double::sum).orElse(Double.NaN);
    }

    /** What counts in place of the score: a grade that was given by hand on the site, or nothing at all. */
    private static String overrideOf(StudentResult result) {
        return result.isExcused() ? "excused"
                : result.standing().siteGrade().map(own -> Points.text(own.score())).orElse("");
    }

    /** How the class did on each exercise of a lesson, the hardest first. */
    public static Table exercises(GradedClass graded) {
        List<HardExercises.ExerciseTally> rows = HardExercises.of(graded);
        return Table.create("exercises", words("exercise", rows, HardExercises.ExerciseTally::name),
                IntColumn.create("passed", rows.stream().mapToInt(row -> (int) row.passed())),
                IntColumn.create("failed", rows.stream().mapToInt(row -> (int) row.wrong())),
                IntColumn.create("not_attempted", rows.stream().mapToInt(row -> (int) row.untried())));
    }

    /** The students who solved all the leaderboard's puzzles, the quickest first. */
    public static Table leaderboard(GradedClass graded) {
        List<StudentResult> rows = graded.results().stream().filter(result -> result.grade().raceMillis().isPresent())
                .sorted(Comparator.comparingLong(Tables::raceMillis)).toList();
        List<Long> times = rows.stream().map(Tables::raceMillis).toList();
        return Table.create("leaderboard",
                IntColumn.create("rank", times.stream().mapToInt(time -> times.indexOf(time) + 1)),
                words("student", rows, row -> row.student().id()),
                words("name", rows, row -> row.student().name()),
                numbers("cpu_seconds", rows, row -> raceMillis(row) / 1000.0));
    }

    private static long raceMillis(StudentResult result) {
        return result.grade().raceMillis().orElseThrow();
    }

    private static String noteOn(MethodLabel method, Assignment assignment, boolean english) {
        return assignment.puzzles().map(Puzzles::notes).orElse(List.of()).stream()
                .filter(note -> note.method().equals(method))
                .map(note -> english ? note.text() : note.japanese())
                .collect(Collectors.joining(" "));
    }

    private static <R> StringColumn words(String name, List<R> rows, Function<R, String> value) {
        return StringColumn.create(name, rows.stream().map(value));
    }

    private static <R> DoubleColumn numbers(String name, List<R> rows, ToDoubleFunction<R> value) {
        return DoubleColumn.create(name, rows.stream().mapToDouble(value));
    }

    private static String joined(List<?> items, String separator) {
        return items.stream().map(Object::toString).collect(Collectors.joining(separator));
    }
}
