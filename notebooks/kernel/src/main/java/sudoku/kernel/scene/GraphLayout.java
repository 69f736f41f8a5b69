package sudoku.kernel.scene;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.GraphTests;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.drawing.CircularLayoutAlgorithm2D;
import org.jgrapht.alg.drawing.FRLayoutAlgorithm2D;
import org.jgrapht.alg.drawing.LayoutAlgorithm2D;
import org.jgrapht.alg.drawing.model.Box2D;
import org.jgrapht.alg.drawing.model.LayoutModel2D;
import org.jgrapht.alg.drawing.model.MapLayoutModel2D;
import org.jgrapht.alg.drawing.model.Point2D;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/**
 * Places the boxes of a graph. JGraphT lays out points, so several of its layouts are spread until no boxes overlap,
 * and the clearest is kept.
 *
 * @param boxes the size of each node
 * @param gap the least room between two boxes
 */
record GraphLayout(List<Dimension> boxes, List<Edge> edges, int gap) {
    private static final int MARGIN = 6;
    private static final int MOST_TRIES = 60;
    /** The tries times the square of the graph's size, which keeps a layout well under a second. */
    private static final int EFFORT = 200_000;
    private static final int ITERATIONS = 200;
    private static final double SPRING_LENGTH = 0.3;
    /** What each flaw costs, in pixels of width. */
    private static final int COST_OF_A_CROSSING = 40;
    private static final int COST_OF_A_HIDDEN_EDGE = 500;

    /** Two nodes, by their indices. */
    record Edge(int from, int to) { }

    /** Where each node goes. */
    List<Rectangle> place() {
        Graph<Integer, DefaultEdge> graph = connectedGraph();
        int size = boxes.size() + edges.size();
        Stream<LayoutAlgorithm2D<Integer, DefaultEdge>> springs =
                IntStream.range(0, Math.max(1, Math.min(MOST_TRIES, EFFORT / (size * size))))
                        .mapToObj(seed -> new FRLayoutAlgorithm2D<>(ITERATIONS, SPRING_LENGTH, new Random(seed)));
        List<List<Point2D>> layouts = new ArrayList<>();
        layouts.add(pointsBy(new CircularLayoutAlgorithm2D<>(), graph));
        springs.forEach(algorithm -> layouts.add(pointsBy(algorithm, graph)));
        if (GraphTests.isTree(graph)) {
            Point2D[] points = new Point2D[boxes.size()];
            hang(0, Point2D.of(0, 0), graph, points);
            layouts.add(List.of(points));
        }
        return layouts.stream().map(this::spread).min(Comparator.comparingDouble(this::costOf)).orElseThrow();
    }

    /** Places a node of a tree over its subtrees, from this top left corner on. Returns how many columns they take. */
    private static int hang(int node, Point2D corner, Graph<Integer, DefaultEdge> tree, Point2D[] points) {
        points[node] = corner;
        int columns = 0;
        for (int neighbour : Graphs.neighborListOf(tree, node)) {
            if (points[neighbour] == null) {
                columns += hang(neighbour, Point2D.of(corner.getX() + columns, corner.getY() + 1), tree, points);
            }
        }
        columns = Math.max(1, columns);
        points[node] = Point2D.of(corner.getX() + (columns - 1) / 2.0, corner.getY());
        return columns;
    }

    /** The size of a picture that has room for these. */
    static Dimension sizeOf(List<Rectangle> placed) {
        Rectangle all = placed.stream().reduce(Rectangle::union).orElseThrow();
        return new Dimension(all.x + all.width + MARGIN, all.y + all.height + MARGIN);
    }

    /** Springs would push the separate parts of a graph far apart, so those are tied together. */
    private Graph<Integer, DefaultEdge> connectedGraph() {
        Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        IntStream.range(0, boxes.size()).forEach(graph::addVertex);
        edges.forEach(edge -> graph.addEdge(edge.from(), edge.to()));
        List<Set<Integer>> parts = new ConnectivityInspector<>(graph).connectedSets();
        for (int index = 1; index < parts.size(); index++) {
            graph.addEdge(Collections.max(parts.get((index - 1) / 2)), Collections.min(parts.get(index)));
        }
        return graph;
    }

    private List<Point2D> pointsBy(LayoutAlgorithm2D<Integer, DefaultEdge> algorithm,
            Graph<Integer, DefaultEdge> graph) {
        LayoutModel2D<Integer> model = new MapLayoutModel2D<>(Box2D.of(1000, 1000));
        algorithm.layout(graph, model);
        return IntStream.range(0, boxes.size()).mapToObj(model::get).toList();
    }

    private List<Rectangle> spread(List<Point2D> points) {
        double scale = 0;
        for (int first = 0; first < boxes.size(); first++) {
            for (int second = 0; second < first; second++) {
                double across = (boxes.get(first).width + boxes.get(second).width) / 2.0 + gap;
                double down = (boxes.get(first).height + boxes.get(second).height) / 2.0 + 0.7 * gap;
                scale = Math.max(scale, 1 / Math.max(1e-3,
                        Math.max(Math.abs(points.get(first).getX() - points.get(second).getX()) / across,
                                0.7 * Math.abs(points.get(first).getY() - points.get(second).getY()) / down)));
            }
        }
        List<Rectangle> placed = new ArrayList<>();
        for (int node = 0; node < boxes.size(); node++) {
            Dimension box = boxes.get(node);
            placed.add(new Rectangle((int) (scale * points.get(node).getX()) - box.width / 2,
                    (int) (0.7 * scale * points.get(node).getY()) - box.height / 2, box.width, box.height));
        }
        Rectangle all = new Rectangle(placed.stream().reduce(Rectangle::union).orElseThrow());
        placed.forEach(area -> area.translate(MARGIN - all.x, MARGIN - all.y));
        return placed;
    }

    private double costOf(List<Rectangle> placed) {
        List<Line2D> lines = edges.stream().<Line2D>map(edge -> new Line2D.Double(
                Shapes.middleOf(placed.get(edge.from())), Shapes.middleOf(placed.get(edge.to())))).toList();
        long crossings = 0;
        long hidden = 0;
        for (Line2D line : lines) {
            hidden += placed.stream().filter(line::intersects).count() - 2;
            crossings += lines.stream().filter(other -> line.intersectsLine(other)
                    && Stream.of(line.getP1(), line.getP2(), other.getP1(), other.getP2()).distinct().count() == 4)
                    .count();
        }
        Dimension size = sizeOf(placed);
        return size.width + 2 * size.height + COST_OF_A_CROSSING * Math.sqrt(crossings)
                + COST_OF_A_HIDDEN_EDGE * Math.sqrt(hidden);
    }
}
