package sudoku.internal;

/**
 * Writes one element of SVG. Give it its attributes, and then end it with {@link #empty}, {@link #around} or
 * {@link #saying}.
 *
 * <pre>{@code Svg.rectangle(0, 0, 20, 10).with("style", "fill:red").empty()}</pre>
 */
public final class Svg {
    /** The style of a drawing that gets smaller in a narrow window. */
    public static final String SHRINKS_TO_FIT = "max-width:100%;height:auto";

    private final String name;
    private final StringBuilder attributes = new StringBuilder();

    private Svg(String name) {
        this.name = name;
    }

    /** An element of this name, such as {@code g}. */
    public static Svg element(String name) {
        return new Svg(name);
    }

    /** The outermost element. The view box is the left, top, width and height of what it shows. */
    public static Svg root(int width, int height, String viewBox) {
        return element("svg").with("xmlns", "http://www.w3.org/2000/svg").with("width", width).with("height", height)
                .with("viewBox", viewBox);
    }

    /** The outermost element of a drawing whose words are centred. A screen reader reads out the description. */
    public static Svg drawing(int width, int height, String viewBox, String description) {
        return root(width, height, viewBox).with("role", "img").with("aria-label", description)
                .with("font-family", "system-ui,sans-serif").with("text-anchor", "middle")
                .with("style", SHRINKS_TO_FIT);
    }

    /** The same, for a drawing that is measured in pixels from its top left corner. */
    public static Svg drawing(int width, int height, String description) {
        return drawing(width, height, "0 0 " + width + " " + height, description);
    }

    /** A rectangle with its top left corner at x and y. */
    public static Svg rectangle(Number x, Number y, int width, int height) {
        return element("rect").with("x", x).with("y", y).with("width", width).with("height", height);
    }

    /** A path. Its steps are in SVG's own notation, such as {@code M0 0H9}. */
    public static Svg path(String steps) {
        return element("path").with("d", steps);
    }

    /** A straight line between two points. */
    public static Svg line(int x1, int y1, int x2, int y2) {
        return path("M" + x1 + " " + y1 + "L" + x2 + " " + y2);
    }

    /** A text with its baseline at y. */
    public static Svg text(int x, int y) {
        return element("text").with("x", x).with("y", y);
    }

    /** The style of a shape that is drawn with a pen, and not filled. */
    public static String outline(String colour, double width) {
        return "fill:none;stroke:" + colour + ";stroke-width:" + width;
    }

    /** Adds an attribute. */
    public Svg with(String attribute, Object value) {
        attributes.append(' ').append(attribute).append("='").append(escaped(value.toString())).append('\'');
        return this;
    }

    /** The element with nothing in it. */
    public String empty() {
        return "<" + name + attributes + "/>";
    }

    /** The element around others, which are SVG already. */
    public String around(CharSequence elements) {
        return "<" + name + attributes + ">" + elements + "</" + name + ">";
    }

    /** The element around words, which may be anything. */
    public String saying(String words) {
        return around(escaped(words));
    }

    private static String escaped(String words) {
        StringBuilder escaped = new StringBuilder();
        for (int symbol : words.codePoints().toArray()) {
            switch (symbol) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '\'' -> escaped.append("&#39;");
                default -> escaped.appendCodePoint(isWritable(symbol) ? symbol : ' ');
            }
        }
        return escaped.toString();
    }

    /** Whether XML can hold this code point. It cannot hold a control character, or half of a surrogate pair. */
    public static boolean isWritable(int symbol) {
        boolean isHalfAPair = Character.getType(symbol) == Character.SURROGATE;
        return !Character.isISOControl(symbol) && !isHalfAPair && symbol != 0xFFFE && symbol != 0xFFFF;
    }
}
