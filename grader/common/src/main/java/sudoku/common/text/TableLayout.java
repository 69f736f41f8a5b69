package sudoku.common.text;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/**
 * A table arranged for reading. A column called {@code note} becomes footnotes, so that a row's note goes wherever the
 * row does without making the table wide.
 *
 * @param rows each row's entries, as text
 * @param footnotes each starting with the stars that mark its rows
 */
public record TableLayout(List<Heading> headings, List<List<String>> rows, List<String> footnotes) {
    /** The name of the column that becomes footnotes. */
    public static final String NOTE_COLUMN = "note";

    /** A column's name, and whether it holds numbers and so is aligned to the right. */
    public record Heading(String name, boolean numeric) { }

    /** The layout as an HTML template takes it. */
    public record Grid(List<Heading> headings, List<GridRow> rows, List<String> footnotes) { }

    /** A row of a {@link Grid}. */
    public record GridRow(List<GridEntry> entries) { }

    /** An entry of a {@link GridRow}. */
    public record GridEntry(String text, boolean numeric) { }

    /** Arranges all of the table's rows. */
    public static TableLayout of(Table table) {
        List<Column<?>> columns = new ArrayList<>(table.columns());
        boolean hasNotes = columns.size() > 1 && columns.removeIf(column -> column.name().equals(NOTE_COLUMN));
        List<String> notes = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        for (int row = 0; row < table.rowCount(); row++) {
            List<String> entries = new ArrayList<>();
            for (Column<?> column : columns) {
                entries.add(TerminalText.of(column.getString(row)));
            }
            String note = hasNotes ? TerminalText.of(table.getString(row, NOTE_COLUMN)) : "";
            if (!note.isEmpty()) {
                if (!notes.contains(note)) {
                    notes.add(note);
                }
                entries.set(0, entries.get(0) + " " + "*".repeat(notes.indexOf(note) + 1));
            }
            rows.add(List.copyOf(entries));
        }
        return new TableLayout(
                columns.stream().map(column -> new Heading(column.name(), column instanceof NumericColumn<?>)).toList(),
                List.copyOf(rows),
                IntStream.range(0, notes.size()).mapToObj(i -> "*".repeat(i + 1) + " " + notes.get(i)).toList());
    }

    /** This layout with one more line under it. */
    public TableLayout withFootnote(String footnote) {
        return new TableLayout(headings, rows, Stream.concat(footnotes.stream(), Stream.of(footnote)).toList());
    }

    /** This layout with headings such as "Solvable problems" in place of the columns' names. */
    public TableLayout withHeadingsInWords() {
        return new TableLayout(headings.stream().map(heading -> new Heading(StringUtils.capitalize(
                heading.name().replace("cpu_", "processor ").replace('_', ' ')), heading.numeric())).toList(), rows,
                footnotes);
    }

    /** The table in aligned columns, for a terminal. */
    public String toText() {
        List<Integer> widths = IntStream.range(0, headings.size()).mapToObj(this::width).toList();
        StringJoiner text = new StringJoiner("\n");
        text.add(line(headings.stream().map(Heading::name).toList(), widths));
        text.add(line(widths.stream().map("-"::repeat).toList(), widths));
        rows.forEach(row -> text.add(line(row, widths)));
        footnotes.forEach(text::add);
        return text.toString();
    }

    /** The table for a template. */
    public Grid toGrid() {
        return new Grid(headings, rows.stream().map(row -> new GridRow(IntStream.range(0, row.size())
                .mapToObj(column -> new GridEntry(row.get(column), headings.get(column).numeric())).toList())).toList(),
                footnotes);
    }

    /** The table as Markdown, in which no entry can be markup. */
    public String toMarkdown() {
        StringJoiner text = new StringJoiner("\n");
        text.add(markdownRow(headings.stream().map(Heading::name).map(TableLayout::escaped)));
        text.add(markdownRow(headings.stream().map(heading -> heading.numeric() ? "--:" : "---")));
        rows.forEach(row -> text.add(markdownRow(row.stream().map(TableLayout::escaped))));
        footnotes.forEach(footnote -> text.add("").add(escaped(footnote)));
        return text.toString();
    }

    private static String markdownRow(Stream<String> entries) {
        return entries.collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static String escaped(String words) {
        return words.replaceAll("[\\\\`*\\[\\]<>|&~#!$]|(?<![a-z])_|_(?![a-z])", "\\\\$0");
    }

    private int width(int column) {
        return rows.stream().mapToInt(row -> TerminalText.width(row.get(column)))
                .reduce(TerminalText.width(headings.get(column).name()), Math::max);
    }

    private String line(List<String> entries, List<Integer> widths) {
        StringJoiner line = new StringJoiner("  ");
        for (int column = 0; column < entries.size(); column++) {
            String padding = " ".repeat(widths.get(column) - TerminalText.width(entries.get(column)));
            line.add(headings.get(column).numeric() ? padding + entries.get(column) : entries.get(column) + padding);
        }
        return line.toString().stripTrailing();
    }
}
