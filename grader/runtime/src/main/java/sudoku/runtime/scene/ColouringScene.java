package sudoku.runtime.scene;

import csp.Arc;
import csp.State;
import csp.Variable;
import csp.problems.Graph;
import csp.problems.GraphColouring;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import sudoku.internal.Palette;
import sudoku.internal.Svg;
import sudoku.runtime.scene.GraphLayout.Edge;

/** A graph to colour. Each vertex shows its name over its colour, or over the colours that it has left. */
final class ColouringScene implements Scene {
    private static final int MOST_VERTICES = 50;
    private static final int MOST_COLOURS_LISTED = 5;
    private static final Dimension VERTEX = new Dimension(50, 36);
    private static final int GAP = 22;
    private static final int CORNER_RADIUS = 12;
    private static final int FONT = 12;
    private static final int SMALL_FONT = 10;
    /** Beyond these the paints repeat, and the numbers tell the colours apart. */
    private static final List<String> PAINTS = List.of("#f08a7a", "#7cc98b", "#84b4ee", "#f2dc6d", "#c6a0e6",
            "#f5b366", "#7fd8d4", "#f3b0d3", "#c2b280", "#c4c4c4");

    private final GraphColouring problem;
    private final List<Edge> edges = new ArrayList<>();
    private final List<Rectangle> areaOfVertex;

    ColouringScene(GraphColouring problem) {
        this.problem = problem;
        for (Graph.Edge edge : problem.graph().edges()) {
            edges.add(new Edge(edge.first() - 1, edge.second() - 1));
        }
        areaOfVertex = new GraphLayout(Collections.nCopies(problem.graph().vertices(), VERTEX), edges, GAP).place();
    }

    /** Whether the graph is small enough to draw, and is still the whole of the problem. */
    static boolean suits(GraphColouring problem) {
        int vertices = problem.graph().vertices();
        return vertices > 0 && vertices <= MOST_VERTICES && problem.variables().size() == vertices
                && problem.constraints().size() == problem.graph().edges().size();
    }

    @Override
    public Dimension size() {
        return GraphLayout.sizeOf(areaOfVertex);
    }

    @Override
    public String backdrop() {
        StringBuilder svg = new StringBuilder();
        for (Edge edge : edges) {
            svg.append(drawEdge(edge, Svg.outline(Palette.FAINT, 1)));
        }
        return svg.toString();
    }

    /** The edges that have a conflict lie behind the vertices. */
    @Override
    public List<String> parts(Moment moment) {
        StringBuilder conflicts = new StringBuilder();
        for (Edge edge : edges) {
            if (hasConflict(edge, moment.state())) {
                conflicts.append(drawEdge(edge, Svg.outline(Palette.ALERT, 4)));
            }
        }
        List<String> parts = new ArrayList<>(List.of(conflicts.toString()));
        parts.addAll(Scene.super.parts(moment));
        return parts;
    }

    @Override
    public String draw(Variable vertex, Moment moment) {
        Rectangle area = areaOfVertex.get(vertex.index());
        Point upper = new Point(area.x + area.width / 2, area.y + 11);
        Point lower = new Point(upper.x, area.y + 25);
        String border = borderOf(vertex, moment);
        if (moment.state().isAssigned(vertex)) {
            int colour = (Integer) moment.state().value(vertex);
            return Shapes.roundedBox(area, CORNER_RADIUS, "fill:" + PAINTS.get((colour - 1) % PAINTS.size()) + border)
                    + Shapes.text(upper, FONT, "#000", vertex) + Shapes.text(lower, FONT, "#000", colour);
        }
        return Shapes.roundedBox(area, CORNER_RADIUS, "fill:" + Palette.PAPER + border)
                + Shapes.text(upper, FONT, Palette.INK, vertex)
                + Shapes.text(lower, SMALL_FONT, Palette.FAINT, inWords(moment.state().domain(vertex)));
    }

    @Override
    public String drawArc(Arc<?> arc) {
        return Shapes.arrow(areaOfVertex.get(arc.variable().index()), areaOfVertex.get(arc.other().index()));
    }

    private boolean hasConflict(Edge edge, State<?> state) {
        Variable from = problem.variables().get(edge.from());
        Variable to = problem.variables().get(edge.to());
        return state.isAssigned(from) && state.isAssigned(to) && state.value(from).equals(state.value(to));
    }

    private String drawEdge(Edge edge, String style) {
        return Shapes.line(Shapes.middleOf(areaOfVertex.get(edge.from())), Shapes.middleOf(areaOfVertex.get(edge.to())),
                style);
    }

    private static String borderOf(Variable vertex, Moment moment) {
        if (moment.isChanging(vertex) && !moment.state().domain(vertex).isEmpty()) {
            return ";stroke-width:4;stroke:" + Palette.FOCUS;
        }
        return moment.isInTrouble(vertex) ? ";stroke-width:2.5;stroke:" + Palette.ALERT : ";stroke:" + Palette.FAINT;
    }

    private static String inWords(List<?> colours) {
        if (colours.isEmpty() || colours.size() > MOST_COLOURS_LISTED) {
            return colours.size() + " left";
        }
        return colours.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
