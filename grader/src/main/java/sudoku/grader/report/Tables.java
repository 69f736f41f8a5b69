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
import sudoku.grader.assignment.Assignment;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.grade.Outcome;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;
import sudoku.grader.results.StudentResult;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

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
                        row -> noteOn(row.method(), graded.paper().assignment(), english)));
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
        return !graded.paper().assignment().countsWork() ? table : table.addColumns(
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
                words("first_to_fix", rows, row -> firstToFix(row.grade())));
        List<TaskResult> tasks = rows.get(0).grade().tasks();
        IntStream.range(0, tasks.size()).forEach(index -> table.addColumns(
                numbers("task_" + tasks.get(index).name(), rows, row -> row.grade().tasks().get(index).points())));
        List<Credit> credits = rows.get(0).grade().credits();
        // Adjustments come last, so the other credits have the same places for everyone.
        IntStream.range(0, tasks.isEmpty() ? 0 : credits.size()).filter(index -> !credits.get(index).isAdjustment())
                .forEach(index -> {
                    String name = "points_" + credits.get(index).name().replace(' ', '_');
                    table.addColumns(numbers(name, rows, row -> row.grade().credits().get(index).points()));
                });
        return table;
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

    private static String firstToFix(Grade grade) {
        return grade.findings().stream().findFirst().map(finding -> finding.mistake().title()).orElse("");
    }

    private static String noteOn(MethodLabel method, Assignment assignment, boolean english) {
        return assignment.notes().stream()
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
