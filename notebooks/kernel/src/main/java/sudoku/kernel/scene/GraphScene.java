package sudoku.kernel.scene;

import static sudoku.kernel.scene.Shapes.FAINT;
import static sudoku.kernel.scene.Shapes.INK;
import static sudoku.kernel.scene.Shapes.PAPER;

import csp.Constraint;
import csp.Problem;
import csp.Variable;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import sudoku.kernel.scene.GraphLayout.Edge;

/** The constraint graph. A binary constraint is a line, and any other a small box with a line to each variable. */
final class GraphScene implements Scene {
    private static final int MOST_NODES = 100;
    private static final int MOST_EDGES = 1_000;
    private static final int MOST_LABELLED_EDGES = 15;
    private static final int LONGEST_LABEL = 13;
    private static final int FONT = 11;
    private static final int GAP = 28;
    private static final int ROOM_BESIDE_A_LABEL = 48;

    private final Problem<?> problem;
    private final List<Card> cards;
    /** The constraints that are nodes. They come after the variables. */
    private final List<? extends Constraint<?>> boxed;
    private final Set<Edge> edges = new LinkedHashSet<>();
    private final List<Rectangle> areas;

    private GraphScene(Problem<?> problem) {
        this.problem = problem;
        cards = problem.variables().stream().map(variable -> new Card(variable, problem.domain(variable))).toList();
        boxed = problem.constraints().stream().filter(constraint -> constraint.scope().size() != 2).toList();
        binary().forEach(constraint -> edges.add(edgeOf(constraint)));
        List<Dimension> sizes = new ArrayList<>(cards.stream().map(Card::size).toList());
        for (Constraint<?> constraint : boxed) {
            constraint.scope().forEach(variable -> edges.add(new Edge(variable.index(), sizes.size())));
            sizes.add(new Dimension(Shapes.widthOf(labelOf(constraint), FONT) + 6, 2 * FONT));
        }
        areas = new GraphLayout(sizes, List.copyOf(edges), gap()).place();
    }

    /** The problem's graph, if it is small enough to be worth drawing. */
    static Optional<Scene> of(Problem<?> problem) {
        long boxes = problem.constraints().stream().filter(constraint -> constraint.scope().size() != 2).count();
        boolean fits = !problem.variables().isEmpty() && problem.variables().size() + boxes <= MOST_NODES
                && problem.constraints().stream().mapToInt(each -> each.scope().size()).sum() <= 2 * MOST_EDGES;
        return fits ? Optional.of(new GraphScene(problem)) : Optional.empty();
    }

    @Override
    public Dimension size() {
        return GraphLayout.sizeOf(areas);
    }

    @Override
    public String backdrop() {
        StringBuilder svg = new StringBuilder();
        edges.forEach(edge -> svg.append(
                Shapes.line(middleOf(edge.from()), middleOf(edge.to()), Shapes.outline(FAINT, 1))));
        for (Constraint<?> constraint : hasLabels() ? binary() : List.<Constraint<?>>of()) {
            svg.append(labelOnItsLine(constraint, "none"));
        }
        for (int index = 0; index < boxed.size(); index++) {
            svg.append(label(boxed.get(index), areas.get(cards.size() + index), INK));
        }
        return svg.toString();
    }

    @Override
    public String draw(Variable variable, Moment moment) {
        return cards.get(variable.index()).draw(middleOf(variable.index()), moment);
    }

    @Override
    public String drawArc(Variable from, List<Variable> others, Moment moment) {
        Constraint<?> constraint = moment.arc().orElseThrow().constraint();
        if (boxed.contains(constraint)) {
            return Shapes.arrow(areas.get(from.index()), areas.get(cards.size() + boxed.indexOf(constraint)));
        }
        String arrow = Shapes.arrow(areas.get(from.index()), areas.get(others.get(0).index()));
        // The arrow covers the line's label, so that is drawn again on top.
        return hasLabels() ? arrow + labelOnItsLine(constraint, Shapes.FOCUS) : arrow;
    }

    /** A line between two boxes needs room for its label, and for an arrow's head beside that. */
    private int gap() {
        if (!hasLabels() || !boxed.isEmpty()) {
            return GAP;
        }
        return binary().stream().mapToInt(constraint -> Shapes.widthOf(constraint, FONT)).max().orElseThrow()
                + ROOM_BESIDE_A_LABEL;
    }

    private String labelOnItsLine(Constraint<?> constraint, String border) {
        Point from = middleOf(edgeOf(constraint).from());
        Point to = middleOf(edgeOf(constraint).to());
        int width = Shapes.widthOf(constraint, FONT) + 4;
        return label(constraint,
                new Rectangle((from.x + to.x - width) / 2, (from.y + to.y - FONT) / 2 - 2, width, FONT + 4), border);
    }

    private List<? extends Constraint<?>> binary() {
        return problem.constraints().stream().filter(constraint -> constraint.scope().size() == 2).toList();
    }

    /** Lines are labelled where each stands for one constraint, and there is room. */
    private boolean hasLabels() {
        return !binary().isEmpty() && binary().size() <= MOST_LABELLED_EDGES
                && binary().stream().map(GraphScene::edgeOf).collect(Collectors.toSet()).size() == binary().size()
                && binary().stream().allMatch(constraint -> constraint.toString().length() <= LONGEST_LABEL);
    }

    private Point middleOf(int node) {
        return Shapes.middleOf(areas.get(node));
    }

    private static Edge edgeOf(Constraint<?> binary) {
        int first = binary.scope().get(0).index();
        int second = binary.scope().get(1).index();
        return new Edge(Math.min(first, second), Math.max(first, second));
    }

    private static String label(Constraint<?> constraint, Rectangle area, String border) {
        return Shapes.box(area, 0, "fill:" + PAPER + ";stroke:" + border)
                + Shapes.text(Shapes.middleOf(area), FONT, INK, labelOf(constraint));
    }

    /** Its lines show its scope, so its name need not. */
    private static String labelOf(Constraint<?> constraint) {
        return StringUtils.abbreviate(constraint.toString().replace(" " + constraint.scope(), ""), "…",
                2 * LONGEST_LABEL);
    }
}
