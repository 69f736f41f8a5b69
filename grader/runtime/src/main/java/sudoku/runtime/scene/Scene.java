package sudoku.runtime.scene;

import csp.Arc;
import csp.Problem;
import csp.State;
import csp.Variable;
import csp.problems.GraphColouring;
import csp.problems.MapColouring;
import csp.problems.Queens;
import csp.problems.SudokuProblem;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.internal.Svg;

/** How one problem is drawn. A replay sends the browser only those parts of the picture that change. */
public interface Scene {
    /** The names that {@link Queens} gives its own variables: Q1, Q2 and so on. */
    Pattern NAME_OF_A_QUEEN = Pattern.compile("Q\\d+");

    /**
     * The problem's own kind of picture; or its constraint graph, if it has none or if someone has added variables for
     * which that picture has no place.
     */
    static Optional<Scene> of(Problem<?> problem) {
        int count = problem.variables().size();
        if (problem instanceof Queens && problem.variables().stream().allMatch(Scene::isAQueen)) {
            return Optional.of(new ChessScene(count));
        }
        if (problem instanceof MapColouring colouring && colouring.map().regions().size() == count) {
            return Optional.of(new MapScene(colouring));
        }
        if (problem instanceof SudokuProblem sudoku && sudoku.size() * sudoku.size() == count) {
            return Optional.of(new GridScene(sudoku));
        }
        if (problem instanceof GraphColouring colouring && ColouringScene.suits(colouring)) {
            return Optional.of(new ColouringScene(colouring));
        }
        return GraphScene.of(problem);
    }

    /** The variables that an arc points at. */
    static List<Variable> othersOf(Arc<?> arc) {
        return arc.constraint().scope().stream().filter(other -> other != arc.variable()).toList();
    }

    /** The size of the whole picture. */
    Dimension size();

    /** What lies behind all else and never changes, as SVG. */
    String backdrop();

    /** One variable, as SVG. */
    String draw(Variable variable, Moment moment);

    /** What shows that this arc is being revised, as SVG. */
    String drawArc(Arc<?> arc);

    /** The parts that change, from the back to the front. There are as many at every moment. */
    default List<String> parts(Moment moment) {
        List<String> parts = new ArrayList<>();
        for (Variable variable : moment.state().problem().variables()) {
            parts.add(draw(variable, moment));
        }
        parts.add(moment.highlight().arc().map(this::drawArc).orElse(""));
        return parts;
    }

    /** The state, for where there can be no picture. */
    default String toText(State<?> state) {
        return state.toString();
    }

    /** The whole picture. */
    default String toSvg(Moment moment) {
        StringBuilder svg = new StringBuilder(backdrop());
        for (String part : parts(moment)) {
            svg.append(Svg.element("g").with("class", "part").around(part));
        }
        return Shapes.document(size(), svg.toString());
    }

    private static boolean isAQueen(Variable variable) {
        return NAME_OF_A_QUEEN.matcher(variable.name()).matches();
    }
}
