package sudoku.kernel.view;

import java.nio.file.Path;
import java.util.Optional;
import sudoku.common.text.TableLayout;
import sudoku.common.text.Templates;
import sudoku.draw.Drawing;
import sudoku.draw.Gallery;
import sudoku.grader.facade.NamedAssignment;
import tech.tablesaw.api.Table;

/** The views of drawings, tables, links and the grader's feedback. */
public final class Views {
    static final Templates TEMPLATES = new Templates(Views.class);

    private static final int MOST_ROWS = 1_000;

    /** What {@code drawing.mustache} reads. */
    private record DrawingPage(String html) { }

    /** What {@code feedback.mustache} reads. */
    private record FeedbackPage(String warning, String html) { }

    /** What {@code link.mustache} reads. */
    private record Link(String words, String address) { }

    private Views() {
    }

    /** A drawing, in the theme's colours. */
    public static View of(Drawing drawing) {
        String svg = drawing.toSvg();
        String images = drawing instanceof Gallery gallery ? Images.of(gallery) : Images.of(svg, "A drawing");
        return View.withImage(TEMPLATES.fill("drawing", new DrawingPage(images)), svg, drawing.toText());
    }

    /** A table; of a long one, the top. */
    public static View of(Table table) {
        TableLayout layout;
        if (table.rowCount() > MOST_ROWS) {
            String footnote = "The first " + MOST_ROWS + " of " + table.rowCount() + " rows.";
            layout = TableLayout.of(table.first(MOST_ROWS)).withFootnote(footnote);
        } else {
            layout = TableLayout.of(table);
        }
        return View.withoutImage(TEMPLATES.fill("table", layout.toGrid()), layout.toText());
    }

    /** A link to a page of Jupyter's server; as text, the file that is behind it. */
    public static View ofLink(String words, String address, Path file) {
        return View.withoutImage(TEMPLATES.fill("link", new Link(words, address)), words + ": " + file);
    }

    /** What {@code course check} says, in the theme's colours, under any warning. */
    public static View of(NamedAssignment.CheckedWork feedback, Optional<String> warning) {
        String html = feedback.html();
        for (String svg : feedback.drawings()) {
            html = html.replace(svg, Images.of(svg, "The board"));
        }
        FeedbackPage page = new FeedbackPage(warning.orElse(""), html);
        String text = warning.isPresent() ? warning.get() + "\n\n" + feedback.text() : feedback.text();
        return View.withoutImage(TEMPLATES.fill("feedback", page), text);
    }
}
