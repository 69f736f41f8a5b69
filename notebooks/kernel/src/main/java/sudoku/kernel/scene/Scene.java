package sudoku.kernel.scene;

import csp.Problem;
import csp.State;
import csp.Variable;
import csp.problems.MapColouring;
import csp.problems.Queens;
import csp.problems.SudokuProblem;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How one problem is drawn. A replay sends the browser only those parts of the picture that change. */
interface Scene {
    /** The problem's own kind of picture, if that has a place for each variable; or else its constraint graph. */
    static Optional<Scene> of(Problem<?> problem) {
        int count = problem.variables().size();
        if (problem instanceof Queens && problem.variables().stream().allMatch(each -> each.name().matches("Q\\d+"))) {
            return Optional.of(new ChessScene(count));
        } else if (problem instanceof MapColouring colouring && colouring.map().regions().size() == count) {
            return Optional.of(new MapScene(colouring));
        } else if (problem instanceof SudokuProblem sudoku && sudoku.size() * sudoku.size() == count) {
            return Optional.of(new GridScene(sudoku));
        }
        return GraphScene.of(problem);
    }

    Dimension size();

    /** What lies behind all else and never changes, as SVG. */
    String backdrop();

    /** One variable, as SVG. */
    String draw(Variable variable, Moment moment);

    /** What shows the arc that is being revised, as SVG. */
    String drawArc(Variable from, List<Variable> others, Moment moment);

    /** The parts that change, from the back to the front. */
    default List<String> parts(Moment moment) {
        String arc = moment.arc().map(each -> drawArc(each.variable(),
                each.constraint().scope().stream().filter(other -> other != each.variable()).toList(), moment))
                .orElse("");
        return Stream.concat(moment.state().problem().variables().stream().map(variable -> draw(variable, moment)),
                Stream.of(arc)).toList();
    }

    /** The state, for where there can be no picture. */
    default String toText(State<?> state) {
        return state.toString();
    }

    /** The whole picture. */
    default String toSvg(Moment moment) {
        return Shapes.document(size(), backdrop() + parts(moment).stream()
                .map(part -> "<g class='part'>" + part + "</g>").collect(Collectors.joining()));
    }
}
