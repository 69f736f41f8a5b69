package sudoku.classroom.term;

import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * The gradebook of a term.
 *
 * @param parts in the order in which they were due
 * @param students in order of name
 * @param lowestFairTotal the percentage below which a student is falling behind
 */
public record TermGrades(List<TermPart> parts, List<TermStudent> students, double lowestFairTotal) {
    /** Joins the parts. It stops if it cannot tell who is who. */
    public static TermGrades of(List<TermPart> parts, double lowestFairTotal, Consumer<String> news) {
        List<TermStudent> students = new ArrayList<>(StudentMatcher.studentsIn(parts, news));
        students.sort(Comparator.comparing(each -> each.student().label(), Collator.getInstance(Locale.ROOT)));
        return new TermGrades(parts, students, lowestFairTotal);
    }

    /** How much of the total a part is, in per cent. */
    public double shareOf(TermPart part) {
        return 100 * part.weight() / parts.stream().mapToDouble(TermPart::weight).sum();
    }

    /** Those who show any sign of falling behind, from the lowest total. */
    public List<TermStudent> fallingBehind() {
        return students.stream().filter(student -> !warningsOn(student).isEmpty())
                .sorted(Comparator.comparingDouble(student -> student.total().orElse(0))).toList();
    }

    /** Each sign that a student is falling behind. */
    public List<String> warningsOn(TermStudent student) {
        return student.warnings(lowestFairTotal);
    }

    /** A row for each student, with their total and their percentage in each part. */
    public Table toTable() {
        Table table = Table.create("term");
        table.addColumns(textColumn("student", each -> each.student().id()));
        table.addColumns(textColumn("name", each -> each.student().name()));
        table.addColumns(textColumn("email", TermStudent::email));
        table.addColumns(numberColumn("total", TermStudent::total));
        for (int part = 0; part < parts.size(); part++) {
            table.addColumns(percentColumn(part));
        }
        table.addColumns(textColumn("final", each -> each.isFinal() ? "yes" : "no"));
        table.addColumns(textColumn("falling_behind", each -> String.join("; ", warningsOn(each))));
        table.addColumns(textColumn("notes", each -> String.join("; ", each.notes())));
        return table;
    }

    /** A row for each part, with its weight. */
    public Table toTableOfWeights() {
        return Table.create("weights", StringColumn.create("part", parts.stream().map(TermPart::name)),
                DoubleColumn.create("weight", parts.stream().mapToDouble(TermPart::weight)),
                DoubleColumn.create("percent_of_total", parts.stream().mapToDouble(this::shareOf)));
    }

    private DoubleColumn percentColumn(int part) {
        return numberColumn("percent_" + parts.get(part).name(), each -> each.percentIn(part));
    }

    private StringColumn textColumn(String name, Function<TermStudent, String> value) {
        return StringColumn.create(name, students.stream().map(value));
    }

    /** In a column of numbers, NaN stands for an empty cell. */
    private DoubleColumn numberColumn(String name, Function<TermStudent, OptionalDouble> value) {
        return DoubleColumn.create(name, students.stream().mapToDouble(each -> value.apply(each).orElse(Double.NaN)));
    }
}
