package sudoku.kernel.view;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.draw.Drawing;
import sudoku.grader.report.TableLayout;
import tech.tablesaw.api.Table;

/** The views of drawings and tables. */
public final class Views {
    private static final int MOST_ROWS = 60;

    private record Figure(String svg) { }

    private record Entry(String text, boolean numeric) { }

    private record Row(List<Entry> entries) { }

    private record Grid(List<TableLayout.Heading> headings, List<Row> rows, List<String> footnotes) { }

    private Views() {
    }

    /** A drawing, in the theme's colours. */
    public static View of(Drawing drawing) {
        String svg = drawing.toSvg();
        return new View(Templates.fill("drawing", new Figure(svg)), Optional.of(svg), drawing.toText());
    }

    /** A table; of a long one, the top. */
    public static View of(Table table) {
        TableLayout layout = TableLayout.of(table.rowCount() > MOST_ROWS ? table.first(MOST_ROWS) : table);
        if (table.rowCount() > MOST_ROWS) {
            layout = layout.withFootnote("The first " + MOST_ROWS + " of " + table.rowCount() + " rows.");
        }
        List<TableLayout.Heading> headings = layout.headings();
        List<Row> rows = layout.rows().stream().map(texts -> row(texts, headings)).toList();
        return new View(Templates.fill("table", new Grid(headings, rows, layout.footnotes())), Optional.empty(),
                layout.toText());
    }

    private static Row row(List<String> texts, List<TableLayout.Heading> headings) {
        return new Row(IntStream.range(0, texts.size())
                .mapToObj(column -> new Entry(texts.get(column), headings.get(column).numeric()))
                .toList());
    }
}
