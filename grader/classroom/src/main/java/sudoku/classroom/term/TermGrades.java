package sudoku.classroom.term;

import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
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
        return new TermGrades(parts, Enrolment.of(parts, news).stream().sorted(Comparator.comparing(
                (TermStudent each) -> each.student().label(), Collator.getInstance(Locale.ROOT))).toList(),
                lowestFairTotal);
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
        Table table = Table.create("term", words("student", each -> each.student().id()),
                words("name", each -> each.student().name()), words("email", TermStudent::email),
                DoubleColumn.create("total", students.stream().mapToDouble(each -> each.total().orElse(Double.NaN))));
        IntStream.range(0, parts.size()).forEach(index -> table.addColumns(DoubleColumn.create(
                "percent_" + parts.get(index).name(),
                students.stream().mapToDouble(each -> each.percentIn(index).orElse(Double.NaN)))));
        return table.addColumns(words("final", each -> each.isFinal() ? "yes" : "no"),
                words("falling_behind", each -> String.join("; ", warningsOn(each))),
                words("notes", each -> String.join("; ", each.notes())));
    }

    /** A row for each part, with its weight. */
    public Table toTableOfWeights() {
        return Table.create("weights", StringColumn.create("part", parts.stream().map(TermPart::name)),
                DoubleColumn.create("weight", parts.stream().mapToDouble(TermPart::weight)),
                DoubleColumn.create("percent_of_total", parts.stream().mapToDouble(this::shareOf)));
    }

    private StringColumn words(String name, Function<TermStudent, String> value) {
        return StringColumn.create(name, students.stream().map(value));
    }
}
