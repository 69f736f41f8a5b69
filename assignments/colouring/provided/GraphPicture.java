import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * Draws a colouring, with each clashing edge marked. The arrays count vertices from 0, and the pictures from 1, as a
 * puzzle does. Colours count from 1, and 0 is none.
 */
public final class GraphPicture {
    private static final int MOST_DRAWN = 16;
    private static final int VERTEX_RADIUS = 13;
    /** Steps of this angle round the colour wheel keep any few hues far apart. */
    private static final int GOLDEN_ANGLE = 137;

    private final int[][] neighbours;
    private final int[] colours;

    /** Takes the neighbours and the colour of each vertex. */
    public GraphPicture(int[][] neighbours, int[] colours) {
        if (colours.length != neighbours.length) {
            throw new IllegalArgumentException(
                    "The graph has " + neighbours.length + " vertices, but " + colours.length + " have a colour.");
        }
        this.neighbours = neighbours;
        this.colours = colours;
    }

    /** A vertex and its neighbours, by colour. A clash is in square brackets. */
    public String toText(int vertex) {
        StringJoiner lines = new StringJoiner("\n");
        lines.add("Vertex " + (vertex + 1) + " has " + nameOf(colours[vertex]) + ". Its neighbours have:");
        for (int colour : Arrays.stream(neighbours[vertex]).map(each -> colours[each]).distinct().sorted().toArray()) {
            StringJoiner line = new StringJoiner(" ", "  " + nameOf(colour) + ": ", "");
            for (int neighbour : neighbours[vertex]) {
                if (colours[neighbour] == colour) {
                    line.add(clash(vertex, neighbour) ? "[" + (neighbour + 1) + "]" : String.valueOf(neighbour + 1));
                }
            }
            lines.add(line.toString());
        }
        return lines.toString();
    }

    /** The graph. Of a large one it shows the part around the first clash, or else around the first vertex. */
    public String toSvg() {
        for (int vertex = 0; vertex < colours.length; vertex++) {
            for (int neighbour : neighbours[vertex]) {
                if (clash(vertex, neighbour)) {
                    return toSvg(vertex);
                }
            }
        }
        return toSvg(0);
    }

    /** The graph, with each vertex's colour written beside it. Of a large one it shows the part around this vertex. */
    public String toSvg(int vertex) {
        List<Integer> shown = verticesAround(vertex);
        int radius = 40 + 6 * shown.size();
        int half = radius + 3 * VERTEX_RADIUS;
        StringBuilder svg = new StringBuilder("<svg xmlns='http://www.w3.org/2000/svg' width='" + 2 * half
                + "' height='" + 2 * half + "' viewBox='" + -half + " " + -half + " " + 2 * half + " " + 2 * half
                + "' font-family='sans-serif' font-size='13' text-anchor='middle'>");
        svg.append("<rect x='-50%' y='-50%' width='100%' height='100%' fill='#fff'/>");
        // The clashes come last, so that no other edge is drawn over them.
        svg.append("<path d='" + edgesAmong(shown, radius, false) + "' stroke='#999'/>");
        svg.append("<path d='" + edgesAmong(shown, radius, true) + "' stroke='#e0452c' stroke-width='5'/>");
        for (int each : shown) {
            String fill = colours[each] == 0 ? "#fff" : "hsl(" + colours[each] * GOLDEN_ANGLE % 360 + ",70%,78%)";
            svg.append("<g transform='translate(" + placeOf(each, shown, radius) + ")'><circle r='" + VERTEX_RADIUS
                    + "' fill='" + fill + "' stroke='#333'/><text y='5'>" + (each + 1) + "</text></g>");
            if (colours[each] != 0) {
                svg.append("<text transform='translate(" + placeOf(each, shown, radius + 2 * VERTEX_RADIUS)
                        + ")' y='5' font-weight='bold'>" + colours[each] + "</text>");
            }
        }
        if (shown.size() < colours.length) {
            svg.append("<text x='" + (4 - half) + "' y='" + (half - 4) + "' text-anchor='start' fill='#666'>"
                    + shown.size() + " of " + colours.length + " vertices</text>");
        }
        return svg + "</svg>";
    }

    /** If there is no room for all, those that clash with the vertex come first, and then its other neighbours. */
    private List<Integer> verticesAround(int vertex) {
        Set<Integer> wanted = new LinkedHashSet<>(List.of(vertex));
        Arrays.stream(neighbours[vertex]).filter(neighbour -> clash(vertex, neighbour)).forEach(wanted::add);
        Arrays.stream(neighbours[vertex]).forEach(wanted::add);
        IntStream.range(0, colours.length).forEach(wanted::add);
        return wanted.stream().limit(MOST_DRAWN).sorted().toList();
    }

    private String edgesAmong(List<Integer> shown, int radius, boolean clashing) {
        List<String> lines = new ArrayList<>();
        for (int vertex : shown) {
            for (int neighbour : neighbours[vertex]) {
                if (vertex < neighbour && shown.contains(neighbour) && clash(vertex, neighbour) == clashing) {
                    lines.add("M" + placeOf(vertex, shown, radius) + "L" + placeOf(neighbour, shown, radius));
                }
            }
        }
        return String.join("", lines);
    }

    /** The vertices stand in a circle, clockwise from the top. */
    private static String placeOf(int vertex, List<Integer> shown, int radius) {
        double angle = 2 * Math.PI * shown.indexOf(vertex) / shown.size();
        return Math.round(radius * StrictMath.sin(angle)) + " " + Math.round(-radius * StrictMath.cos(angle));
    }

    private boolean clash(int vertex, int neighbour) {
        return colours[vertex] != 0 && colours[vertex] == colours[neighbour];
    }

    private static String nameOf(int colour) {
        return colour == 0 ? "no colour" : "colour " + colour;
    }
}
