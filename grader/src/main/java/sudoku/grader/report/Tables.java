package sudoku.grader.report;

import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.judge.Grade;
import sudoku.grader.judge.GradedClass;
import sudoku.grader.judge.Result;
import sudoku.grader.judge.Verdict;
import sudoku.grader.recognise.MethodLabel;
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

    /** The same, with its headings, methods and notes in either language. */
    public static Table summary(GradedClass graded, Language language) {
        record Row(MethodLabel method, String solved) { }

        TreeMap<Row, Long> students = graded.results().stream().collect(Collectors.groupingBy(
                result -> new Row(result.label(), joined(result.grade().solvedProblems(), ",")),
                () -> new TreeMap<>(Comparator.comparing(Row::method).thenComparing(Row::solved)),
                Collectors.counting()));
        List<Row> rows = List.copyOf(students.keySet());
        boolean english = language == Language.EN;
        return Table.create("summary",
                words(english ? "method" : "方法", rows, row -> english ? row.method().text() : row.method().japanese()),
                IntColumn.create(english ? "students" : "人数",
                        rows.stream().mapToInt(row -> students.get(row).intValue())),
                words(english ? "solvable_problems" : "解答可能問題", rows, Row::solved),
                words(TableLayout.NOTE_COLUMN, rows,
                        row -> noteOn(row.method(), graded.paper().assignment(), english)));
    }

    /** A row for each student and puzzle. */
    public static Table results(GradedClass graded) {
        record Row(String student, Verdict verdict) { }

        List<Row> rows = graded.results().stream().flatMap(result -> result.grade().verdicts().stream()
                .map(verdict -> new Row(result.student().id(), verdict))).toList();
        return Table.create("results",
                words("student", rows, Row::student),
                words("puzzle", rows, row -> row.verdict().puzzle()),
                words("outcome", rows, row -> row.verdict().outcome().toString()),
                words("detail", rows, row -> row.verdict().detail()));
    }

    /** A row for each student. */
    public static Table grades(GradedClass graded) {
        List<Result> rows = graded.results();
        return Table.create("grades",
                words("student", rows, row -> row.student().id()),
                numbers("score", rows, row -> row.grade().score()),
                numbers("max_score", rows, row -> graded.paper().maxScore()),
                words("claimed", rows, row -> joined(row.grade().method().claimed(), "+")),
                words("observed", rows, row -> row.grade().method().observed().toString()),
                words("flags", rows, row -> joined(row.grade().flags(), "; ")),
                words("name", rows, row -> row.student().name()),
                words("status", rows, row -> row.student().status().word()),
                words("compulsory_missed", rows, row -> joined(row.grade().compulsoryMissed(), ",")),
                words("first_to_fix", rows, row -> firstToFix(row.grade())));
    }

    /** Those who solved all the leaderboard's puzzles, the quickest first. */
    public static Table leaderboard(GradedClass graded) {
        List<Result> rows = graded.results().stream().filter(result -> result.grade().raceMillis().isPresent())
                .sorted(Comparator.comparingLong(Tables::raceMillis)).toList();
        List<Long> times = rows.stream().map(Tables::raceMillis).toList();
        return Table.create("leaderboard",
                IntColumn.create("rank", times.stream().mapToInt(time -> times.indexOf(time) + 1)),
                words("student", rows, row -> row.student().id()),
                words("name", rows, row -> row.student().name()),
                numbers("cpu_seconds", rows, row -> raceMillis(row) / 1000.0));
    }

    private static long raceMillis(Result result) {
        return result.grade().raceMillis().orElseThrow();
    }

    private static String firstToFix(Grade grade) {
        return grade.findings().stream().findFirst().map(finding -> finding.mistake().title()).orElse("");
    }

    private static String noteOn(MethodLabel method, Assignment assignment, boolean english) {
        return assignment.notes().stream()
                .filter(note -> MethodLabel.of(note.method()).equals(method))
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
