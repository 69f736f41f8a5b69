package sudoku.kernel.scene;

import csp.Problem;
import csp.State;
import java.awt.Dimension;
import java.awt.Point;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import sudoku.draw.Drawing;

/** A problem, or a state of one, as a drawing. One that is too large for a graph is a sentence that says so. */
public final class ProblemPicture implements Drawing {
    private static final int LONGEST_TEXT = 1_000;

    private final Optional<Scene> scene;
    private final Moment moment;
    private final String text;

    private ProblemPicture(Optional<Scene> scene, State<?> state, Object text) {
        this.scene = scene;
        this.text = StringUtils.abbreviate(text.toString(), LONGEST_TEXT);
        moment = Moment.of(state);
    }

    /** The problem, with all its values. */
    public static ProblemPicture of(Problem<?> problem) {
        return new ProblemPicture(Scene.of(problem), problem.start(), problem);
    }

    /** The state. */
    public static ProblemPicture of(State<?> state) {
        Optional<Scene> scene = Scene.of(state.problem());
        return new ProblemPicture(scene, state, scene.map(each -> each.toText(state)).orElseGet(state::toString));
    }

    /** The problem's constraint graph, even if it has a picture of its own. */
    public static ProblemPicture graphOf(Problem<?> problem) {
        return new ProblemPicture(GraphScene.of(problem), problem.start(), problem);
    }

    @Override
    public String toSvg() {
        Problem<?> problem = moment.state().problem();
        return scene.map(each -> each.toSvg(moment)).orElseGet(() -> Shapes.document(new Dimension(560, 30),
                Shapes.text(new Point(280, 15), 14, Shapes.INK,
                        "%s variables and %s constraints: %s to draw.".formatted(
                        problem.variables().size(), problem.constraints().size(),
                        problem.variables().isEmpty() ? "nothing" : "too many"))));
    }

    @Override
    public String toText() {
        return text;
    }

    @Override
    public String toString() {
        return text;
    }
}
