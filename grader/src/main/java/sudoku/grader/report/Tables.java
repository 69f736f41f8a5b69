package sudoku.grader.report;

import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.MethodNote;
import sudoku.grader.judge.Grade;
import sudoku.grader.judge.GradedClass;
import sudoku.grader.judge.MethodLabel;
import sudoku.grader.judge.Verdict;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The three tables of a graded class. Each is named after the CSV file that it is written to. */
public final class Tables {
    private Tables() {
    }

    /** The report's table. Students share a row when both their method and their solved problems agree. */
    public static Table summary(GradedClass graded) {
        record Row(MethodLabel method, String solved) { }

        TreeMap<Row, Long> students = graded.grades().stream().collect(Collectors.groupingBy(
                grade -> new Row(grade.method(), joined(grade.solvedProblems(), ",")),
                () -> new TreeMap<>(Comparator.comparing(Row::method).thenComparing(Row::solved)),
                Collectors.counting()));
        List<Row> rows = List.copyOf(students.keySet());
        return Table.create("summary",
                words("method", rows, row -> row.method().text()),
                numbers("students", rows, row -> students.get(row).intValue()),
                words("solvable_problems", rows, Row::solved),
                words(TableLayout.NOTE_COLUMN, rows, row -> noteOn(row.method(), graded.assignment())));
    }

    /** A row for each student and puzzle. */
    public static Table results(GradedClass graded) {
        record Row(String student, Verdict verdict) { }

        List<Row> rows = graded.grades().stream()
                .flatMap(grade -> grade.verdicts().stream().map(verdict -> new Row(grade.student(), verdict)))
                .toList();
        return Table.create("results",
                words("student", rows, Row::student),
                words("puzzle", rows, row -> row.verdict().problem().puzzle().name()),
                words("outcome", rows, row -> row.verdict().outcome().toString()),
                words("detail", rows, row -> row.verdict().detail()));
    }

    /** A row for each student. */
    public static Table grades(GradedClass graded) {
        List<Grade> rows = graded.grades();
        return Table.create("grades",
                words("student", rows, Grade::student),
                numbers("score", rows, Grade::score),
                numbers("max_score", rows, grade -> graded.assignment().maxScore()),
                words("claimed", rows, grade -> joined(grade.claim().stream().sorted().toList(), "+")),
                // The assignment's own puzzles are too few to tell which rules a solver uses.
                words("observed", rows, grade -> grade.ran() ? "unclear" : "none"),
                words("flags", rows, grade -> joined(grade.flags(), "; ")));
    }

    private static String noteOn(MethodLabel method, Assignment assignment) {
        return assignment.notes().stream()
                .filter(note -> MethodLabel.of(note.method()).equals(method))
                .map(MethodNote::text)
                .collect(Collectors.joining(" "));
    }

    private static <R> StringColumn words(String name, List<R> rows, Function<R, String> value) {
        return StringColumn.create(name, rows.stream().map(value));
    }

    private static <R> IntColumn numbers(String name, List<R> rows, ToIntFunction<R> value) {
        return IntColumn.create(name, rows.stream().mapToInt(value));
    }

    private static String joined(List<?> items, String separator) {
        return items.stream().map(Object::toString).collect(Collectors.joining(separator));
    }
}
