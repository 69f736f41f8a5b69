package sudoku.kernel.scene;

import static sudoku.kernel.scene.Shapes.ALERT;
import static sudoku.kernel.scene.Shapes.FOCUS;
import static sudoku.kernel.scene.Shapes.INK;

import csp.Variable;
import csp.problems.MapColouring;
import csp.problems.RegionMap.Square;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Colours on a map. Each region shows the colours that it has left: on a card, or as letters if there is no room. */
final class MapScene implements Scene {
    private static final int LARGEST_SIDE = 480;
    private static final int LARGEST_SQUARE = 60;
    private static final int MARGIN = 16;

    private final MapColouring problem;
    private final List<List<Square>> regions;
    private final List<Point> middles;
    private final Squares paper;
    private final Square last;
    private final boolean hasCards;

    MapScene(MapColouring problem) {
        this.problem = problem;
        regions = problem.map().regions().stream().map(problem.map()::squares).toList();
        List<Square> all = regions.stream().flatMap(List::stream).toList();
        last = new Square(all.stream().mapToInt(Square::row).max().orElseThrow(),
                all.stream().mapToInt(Square::column).max().orElseThrow());
        paper = new Squares(Math.max(1, Math.min(LARGEST_SQUARE, LARGEST_SIDE / Math.max(last.row(),
                last.column()))),
                MARGIN);
        middles = regions.stream().map(this::middleOf).toList();
        List<Rectangle> cards = problem.variables().stream().map(this::cardAreaOf).toList();
        hasCards = cards.stream().allMatch(card -> cards.stream().filter(card::intersects).count() == 1);
    }

    @Override
    public Dimension size() {
        return new Dimension(last.column() * paper.side() + 2 * MARGIN, last.row() * paper.side()
                + 2 * MARGIN);
    }

    @Override
    public String backdrop() {
        return "";
    }

    /** A label may reach over a neighbour, so all the land comes first. */
    @Override
    public List<String> parts(Moment moment) {
        return Stream.concat(problem.variables().stream().map(region -> land(region, moment)),
                Scene.super.parts(moment).stream()).toList();
    }

    @Override
    public String draw(Variable region, Moment moment) {
        Point middle = middles.get(region.index());
        if (hasCards) {
            return new Card(region, problem.domain(region)).draw(middle, moment);
        }
        List<?> left = moment.state().domain(region);
        String letters = left.stream().map(colour -> colour.toString().substring(0, 1)).collect(Collectors.joining());
        String mark = moment.isInTrouble(region) ? ALERT : moment.isChanging(region) ? FOCUS : "";
        return (mark.isEmpty() ? "" : Shapes.path(paper.border(regions.get(region.index()), 0),
                Shapes.outline(mark, 4)))
                + Shapes.text(middle, 11, moment.state().isAssigned(region) ? "#000" : INK, region + " " + letters);
    }

    @Override
    public String drawArc(Variable from, List<Variable> others, Moment moment) {
        return others.stream().map(other -> Shapes.arrow(labelOf(from), labelOf(other))).collect(Collectors.joining());
    }

    private String land(Variable region, Moment moment) {
        List<?> left = moment.state().domain(region);
        List<Square> squares = regions.get(region.index());
        String paint = left.size() != 1 ? "#8882"
                : Card.PAINTS.get(left.get(0)) + (moment.state().isAssigned(region) ? "" : "55");
        return Shapes.path(paper.fill(squares), "fill:" + paint)
                + Shapes.path(paper.border(squares, 0), Shapes.outline(INK, 1.5));
    }

    private Rectangle labelOf(Variable region) {
        Point middle = middles.get(region.index());
        return hasCards ? cardAreaOf(region) : new Rectangle(middle.x - 10, middle.y - 6, 20, 12);
    }

    private Rectangle cardAreaOf(Variable region) {
        return new Card(region, problem.domain(region)).around(middles.get(region.index()));
    }

    /** The middle of that square of the region which is nearest to its centre of gravity. */
    private Point middleOf(List<Square> region) {
        List<Point> points = region.stream().map(paper::middleOf).toList();
        double x = points.stream().mapToInt(point -> point.x).average().orElseThrow();
        double y = points.stream().mapToInt(point -> point.y).average().orElseThrow();
        return Collections.min(points, Comparator.comparingDouble(point -> point.distanceSq(x, y)));
    }
}
