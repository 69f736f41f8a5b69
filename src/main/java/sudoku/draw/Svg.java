package sudoku.draw;

/** Writes the few SVG elements that the kit's drawings are made of. All text is escaped. */
final class Svg {
    static final String PAPER = "var(--sudoku-paper,#fff)";
    static final String INK = "var(--sudoku-ink,#1b1b1b)";
    static final String FAINT = "var(--sudoku-faint,#666)";
    static final String PLACED = "var(--sudoku-placed,#1459b8)";
    static final String ALERT = "#e0452c";

    private final StringBuilder text = new StringBuilder();
    private final int width;
    private final int height;
    private final String description;

    Svg(int width, int height, String description) {
        this.width = width;
        this.height = height;
        this.description = description;
        group("paper", "fill:" + PAPER, () -> rectangle(0, 0, width, height, 0));
    }

    static String font(String colour, int height) {
        return "fill:" + colour + ";font-size:" + height + "px";
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    String description() {
        return description;
    }

    /** Draws another drawing with its top left corner at x and y. */
    void include(Svg other, int x, int y) {
        text.append("<g transform='translate(").append(x).append(' ').append(y).append(")'>").append(other.text)
                .append("</g>");
    }

    /** Draws the contents in one style, as a layer that a script can find by its name. */
    void group(String name, String style, Runnable contents) {
        text.append("<g class='").append(name).append("' style='").append(style).append("'>");
        contents.run();
        text.append("</g>");
    }

    void rectangle(int x, int y, int across, int down, int cornerRadius) {
        text.append("<rect x='").append(x).append("' y='").append(y).append("' width='").append(across)
                .append("' height='").append(down).append(cornerRadius == 0 ? "" : "' rx='" + cornerRadius)
                .append("'/>");
    }

    void line(int x1, int y1, int x2, int y2) {
        text.append("<path d='M").append(x1).append(' ').append(y1).append('L').append(x2).append(' ').append(y2)
                .append("'/>");
    }

    /** Writes the words with their baseline at y. */
    void text(int x, int y, String words) {
        text.append("<text x='").append(x).append("' y='").append(y).append("'>").append(escaped(words))
                .append("</text>");
    }

    String finish() {
        return "<svg xmlns='http://www.w3.org/2000/svg' width='" + width + "' height='" + height
                + "' viewBox='0 0 " + width + " " + height + "' role='img' aria-label='" + escaped(description)
                + "' font-family='system-ui,sans-serif' text-anchor='middle' style='max-width:100%;height:auto'>"
                + text + "</svg>";
    }

    private static String escaped(String words) {
        return words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("'", "&#39;")
                .replaceAll("\\p{Cntrl}", " ");
    }
}
