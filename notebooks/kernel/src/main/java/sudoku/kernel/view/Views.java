package sudoku.kernel.view;

import java.util.Optional;
import sudoku.draw.Drawing;
import sudoku.grader.report.Feedback;
import sudoku.grader.report.TableLayout;
import sudoku.grader.text.Templates;
import tech.tablesaw.api.Table;

/** The views of drawings and tables. */
public final class Views {
    static final Templates TEMPLATES = new Templates(Views.class);

    private static final int MOST_ROWS = 60;

    private record Markup(String svg) { }

    private Views() {
    }

    /** A drawing, in the theme's colours. */
    public static View of(Drawing drawing) {
        String svg = drawing.toSvg();
        return new View(TEMPLATES.fill("drawing", new Markup(svg)), Optional.of(svg), drawing.toText());
    }

    /** A table; of a long one, the top. */
    public static View of(Table table) {
        TableLayout layout = TableLayout.of(table.rowCount() > MOST_ROWS ? table.first(MOST_ROWS) : table);
        if (table.rowCount() > MOST_ROWS) {
            layout = layout.withFootnote("The first " + MOST_ROWS + " of " + table.rowCount() + " rows.");
        }
        return new View(TEMPLATES.fill("table", layout.toGrid()), Optional.empty(), layout.toText());
    }

    /** What {@code course check} says, in the theme's colours. */
    public static View of(Feedback feedback) {
        return new View(TEMPLATES.fill("drawing", new Markup(feedback.toHtml())), Optional.empty(),
                feedback.toString());
    }
}
