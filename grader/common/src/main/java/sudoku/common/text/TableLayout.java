package sudoku.common.text;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    /** What Markdown could take for markup. An underscore between two letters is safe. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*\\[\\]<>|&~#!$]|(?<![a-z])_|_(?![a-z])");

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
        boolean hasNotes = columns.size() > 1 && table.columnNames().contains(NOTE_COLUMN);
        if (hasNotes) {
            columns.removeIf(column -> column.name().equals(NOTE_COLUMN));
        }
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
                entries.set(0, entries.get(0) + " " + starsOf(note, notes));
            }
            rows.add(List.copyOf(entries));
        }
        List<Heading> headings = columns.stream().map(TableLayout::headingOf).toList();
        List<String> footnotes = notes.stream().map(note -> starsOf(note, notes) + " " + note).toList();
        return new TableLayout(headings, List.copyOf(rows), footnotes);
    }

    /** This layout with one more line under it. */
    public TableLayout withFootnote(String footnote) {
        List<String> more = new ArrayList<>(footnotes);
        more.add(footnote);
        return new TableLayout(headings, rows, List.copyOf(more));
    }

    /** This layout with headings such as "Solvable problems" in place of the columns' names. */
    public TableLayout withHeadingsInWords() {
        List<Heading> inWords = new ArrayList<>();
        for (Heading heading : headings) {
            String words = heading.name().replace("cpu_", "processor ").replace('_', ' ');
            inWords.add(new Heading(StringUtils.capitalize(words), heading.numeric()));
        }
        return new TableLayout(List.copyOf(inWords), rows, footnotes);
    }

    /** The table in aligned columns, for a terminal. */
    public String toText() {
        List<Integer> widths = columnWidths();
        List<String> lines = new ArrayList<>();
        lines.add(textRow(columnNames(), widths));
        lines.add(textRow(widths.stream().map("-"::repeat).toList(), widths));
        for (List<String> row : rows) {
            lines.add(textRow(row, widths));
        }
        lines.addAll(footnotes);
        return String.join("\n", lines);
    }

    /** The table for a template. */
    public Grid toGrid() {
        List<GridRow> gridRows = new ArrayList<>();
        for (List<String> row : rows) {
            List<GridEntry> entries = new ArrayList<>();
            for (int column = 0; column < row.size(); column++) {
                entries.add(new GridEntry(row.get(column), headings.get(column).numeric()));
            }
            gridRows.add(new GridRow(entries));
        }
        return new Grid(headings, gridRows, footnotes);
    }

    /** The table as Markdown, in which no entry can be markup. */
    public String toMarkdown() {
        List<String> lines = new ArrayList<>();
        lines.add(markdownRow(columnNames()));
        lines.add(markdownRow(headings.stream().map(heading -> heading.numeric() ? "--:" : "---").toList()));
        for (List<String> row : rows) {
            lines.add(markdownRow(row));
        }
        for (String footnote : footnotes) {
            lines.add("");
            lines.add(escaped(footnote));
        }
        return String.join("\n", lines);
    }

    private static Heading headingOf(Column<?> column) {
        return new Heading(column.name(), column instanceof NumericColumn<?>);
    }

    /** The first note has one star, the second two, and so on. */
    private static String starsOf(String note, List<String> notes) {
        return "*".repeat(notes.indexOf(note) + 1);
    }

    private static String markdownRow(List<String> entries) {
        return entries.stream().map(TableLayout::escaped).collect(Collectors.joining(" | ", "| ", " |"));
    }

    /** The words, with a backslash before any markup. */
    private static String escaped(String words) {
        return MARKUP.matcher(words).replaceAll("\\\\$0");
    }

    private List<String> columnNames() {
        return headings.stream().map(Heading::name).toList();
    }

    private List<Integer> columnWidths() {
        List<Integer> widths = new ArrayList<>();
        for (int column = 0; column < headings.size(); column++) {
            int widest = TerminalText.width(headings.get(column).name());
            for (List<String> row : rows) {
                widest = Math.max(widest, TerminalText.width(row.get(column)));
            }
            widths.add(widest);
        }
        return widths;
    }

    private String textRow(List<String> entries, List<Integer> widths) {
        StringJoiner line = new StringJoiner("  ");
        for (int column = 0; column < entries.size(); column++) {
            String entry = entries.get(column);
            String padding = " ".repeat(widths.get(column) - TerminalText.width(entry));
            line.add(headings.get(column).numeric() ? padding + entry : entry + padding);
        }
        return line.toString().stripTrailing();
    }
}
