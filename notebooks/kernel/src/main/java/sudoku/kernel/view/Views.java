package sudoku.kernel.view;

import java.nio.file.Path;
import java.util.Optional;
import sudoku.common.text.TableLayout;
import sudoku.common.text.Templates;
import sudoku.draw.Drawing;
import sudoku.draw.Gallery;
import sudoku.grader.facade.NamedAssignment;
import tech.tablesaw.api.Table;

/** The views of drawings and tables. */
public final class Views {
    static final Templates TEMPLATES = new Templates(Views.class);

    private static final int MOST_ROWS = 1_000;

    private record Markup(String html) { }

    private record Warned(String warning, String html) { }

    private record Link(String words, String address) { }

    private Views() {
    }

    /** A drawing, in the theme's colours. */
    public static View of(Drawing drawing) {
        String svg = drawing.toSvg();
        String html = drawing instanceof Gallery gallery ? Images.of(gallery) : Images.of(svg, "A drawing");
        return new View(TEMPLATES.fill("drawing", new Markup(html)), Optional.of(svg), drawing.toText());
    }

    /** A table; of a long one, the top. */
    public static View of(Table table) {
        TableLayout layout = TableLayout.of(table.rowCount() > MOST_ROWS ? table.first(MOST_ROWS) : table);
        if (table.rowCount() > MOST_ROWS) {
            layout = layout.withFootnote("The first " + MOST_ROWS + " of " + table.rowCount() + " rows.");
        }
        return new View(TEMPLATES.fill("table", layout.toGrid()), Optional.empty(), layout.toText());
    }

    /** A link to a page of Jupyter's server; as text, the file that is behind it. */
    public static View ofLink(String words, String address, Path file) {
        return new View(TEMPLATES.fill("link", new Link(words, address)), Optional.empty(), words + ": " + file);
    }

    /** What {@code course check} says, in the theme's colours, under any warning. */
    public static View of(NamedAssignment.CheckedWork feedback, Optional<String> warning) {
        String html = feedback.html();
        for (String svg : feedback.drawings()) {
            html = html.replace(svg, Images.of(svg, "The board"));
        }
        return new View(TEMPLATES.fill("feedback", new Warned(warning.orElse(""), html)), Optional.empty(),
                warning.map(words -> words + "\n\n").orElse("") + feedback.text());
    }
}
