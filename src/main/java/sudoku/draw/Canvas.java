package sudoku.draw;

import sudoku.internal.Palette;
import sudoku.internal.Svg;

/** A sheet of a fixed size that shapes are drawn on, one over another. */
final class Canvas {
    private final int width;
    private final int height;
    private final String description;
    private final StringBuilder shapes = new StringBuilder();

    /** A blank sheet. A screen reader reads out the description. */
    Canvas(int width, int height, String description) {
        this.width = width;
        this.height = height;
        this.description = description;
        layer("paper", "fill:" + Palette.PAPER, () -> rectangle(0, 0, width, height));
    }

    /** The style of words in this colour and size. */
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

    /** Draws another sheet with its top left corner at x and y. */
    void include(Canvas other, int x, int y) {
        shapes.append(Svg.element("g").with("transform", "translate(" + x + " " + y + ")").around(other.shapes));
    }

    /** Groups all that the code draws into a layer of one style, which a script can find by its name. */
    void layer(String name, String style, Runnable drawing) {
        int start = shapes.length();
        drawing.run();
        String drawn = shapes.substring(start);
        shapes.setLength(start);
        shapes.append(Svg.element("g").with("class", name).with("style", style).around(drawn));
    }

    void rectangle(int x, int y, int across, int down) {
        shapes.append(Svg.rectangle(x, y, across, down).empty());
    }

    void roundedRectangle(int x, int y, int across, int down, int cornerRadius) {
        shapes.append(Svg.rectangle(x, y, across, down).with("rx", cornerRadius).empty());
    }

    void line(int x1, int y1, int x2, int y2) {
        shapes.append(Svg.line(x1, y1, x2, y2).empty());
    }

    /** Writes the words with their baseline at y. */
    void text(int x, int y, String words) {
        shapes.append(Svg.text(x, y).saying(words));
    }

    String toSvg() {
        return Svg.drawing(width, height, description).around(shapes);
    }
}
