package sudoku.kernel.scene;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import org.apache.commons.text.StringEscapeUtils;

/** The pieces of SVG that scenes are made of, in the colours of JupyterLab's theme. All text is escaped. */
final class Shapes {
    static final String PAPER = "var(--sudoku-paper,#fff)";
    static final String INK = "var(--sudoku-ink,#1b1b1b)";
    static final String FAINT = "var(--sudoku-faint,#666)";
    static final String PLACED = "var(--sudoku-placed,#1459b8)";
    static final String ALERT = "#e0452c";
    static final String FOCUS = "#e69f00";

    private Shapes() {
    }

    static String document(Dimension size, String contents) {
        return ("<svg xmlns='http://www.w3.org/2000/svg' width='%1$s' height='%2$s' viewBox='0 0 %1$s %2$s' role='img'"
                + " aria-label='A constraint problem' font-family='system-ui,sans-serif' text-anchor='middle'"
                + " style='max-width:100%%;height:auto'>").formatted(size.width, size.height)
                + box(new Rectangle(size), 0, "fill:" + PAPER) + contents + "</svg>";
    }

    static String outline(String colour, double width) {
        return "fill:none;stroke:" + colour + ";stroke-width:" + width;
    }

    static String box(Rectangle area, int cornerRadius, String style) {
        return "<rect x='%s' y='%s' width='%s' height='%s' rx='%s' style='%s'/>"
                .formatted(area.x, area.y, area.width, area.height, cornerRadius, style);
    }

    static String path(String steps, String style) {
        return "<path d='" + steps + "' style='" + style + "'/>";
    }

    static String line(Point from, Point to, String style) {
        return path("M" + from.x + " " + from.y + "L" + to.x + " " + to.y, style);
    }

    /** A line with a head at its end. */
    static String arrow(Point from, Point to) {
        long degrees = Math.round(Math.toDegrees(Math.atan2(to.y - from.y, to.x - from.x)));
        return line(from, to, outline(FOCUS, 4) + ";opacity:0.6")
                + "<path d='M3 0L-11 7V-7Z' fill='%s' transform='translate(%s %s)"
                .formatted(FOCUS, to.x, to.y) + " rotate(" + degrees + ")'/>";
    }

    /** Words whose middle is at this point. */
    static String text(Point middle, int height, String colour, Object words) {
        return "<text x='%s' y='%s' font-size='%s' style='fill:%s'>%s</text>".formatted(middle.x,
                middle.y + Math.round(height * 0.35), height, colour, StringEscapeUtils.escapeXml10(words.toString()));
    }

    /** Roughly how wide the words are. */
    static int widthOf(Object words, int height) {
        return (int) Math.ceil(words.toString().length() * height * 0.62);
    }

    static Point middleOf(Rectangle area) {
        return new Point(area.x + area.width / 2, area.y + area.height / 2);
    }

    /** Where a line from the area's middle to this point leaves the area. */
    static Point edgeOf(Rectangle area, Point towards) {
        Point middle = middleOf(area);
        double across = towards.x - middle.x;
        double down = towards.y - middle.y;
        double share = Math.min(1, Math.min((area.width / 2.0 + 3) / Math.abs(across),
                (area.height / 2.0 + 3) / Math.abs(down)));
        return new Point(middle.x + (int) (share * across), middle.y + (int) (share * down));
    }

    /** An arrow from the edge of one area to the edge of another. */
    static String arrow(Rectangle from, Rectangle to) {
        return arrow(edgeOf(from, middleOf(to)), edgeOf(to, middleOf(from)));
    }
}
