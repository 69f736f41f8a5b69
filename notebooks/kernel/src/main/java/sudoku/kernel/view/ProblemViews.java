package sudoku.kernel.view;

import csp.State;
import csp.algorithms.Best;
import csp.algorithms.Outcome;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.StringEscapeUtils;
import sudoku.kernel.scene.Film;
import sudoku.kernel.scene.Recorder;
import sudoku.runtime.scene.ProblemPicture;

/** The views of runs on any constraint problem. */
public final class ProblemViews {
    private static final int STEPS_IN_TEXT = 8;
    private static final Player PLAYER = new Player(List.of("problem-stage.js"), "Variables settled, step by step.");
    private static final Player MINIMISING = new Player(PLAYER.stage(), "The best cost so far, step by step.");

    /** What {@code problem-stage.js} reads. */
    private record Recording(List<Film.Frame> frames, List<String> drawings,
            List<Recorder.Improvement> improvements, String summary) { }

    private ProblemViews() {
    }

    /** A player for JupyterLab; elsewhere the picture of the end, and as text the first steps too. */
    public static View replay(Recorder<?> recorder, String summary) {
        Film film = recorder.film();
        ProblemPicture end = ProblemPicture.of(recorder.end());
        String svg = end.toSvg();
        Recording recording = new Recording(film.frames(), film.drawings(), recorder.improvements(), summary);
        Player player = recorder.improvements().isEmpty() ? PLAYER : MINIMISING;
        String text = end.toText() + "\n" + summary + firstSteps(film.frames());
        return View.withImage(player.toHtml(svg, recording, svg, summary), svg, text);
    }

    /** What a run cost, over any solution. */
    public static View of(Outcome<?> outcome) {
        if (outcome.solution().isEmpty()) {
            return View.withoutImage(paragraph(outcome.toString()), outcome.toString());
        }
        return pictureUnder("Solved with " + outcome.work() + ".", outcome.solution().get());
    }

    /** The best cost and whether it is proved, over any solution. */
    public static View of(Best<?> best) {
        if (best.solution().isEmpty()) {
            return View.withoutImage(paragraph(best.toString()), best.toString());
        }
        return pictureUnder(best.toString(), best.solution().get());
    }

    private static View pictureUnder(String headline, State<?> solution) {
        View picture = Views.of(ProblemPicture.of(solution));
        return new View(paragraph(headline) + picture.html(), picture.still(), headline + "\n" + picture.text());
    }

    /** Frame 0 is the start, and no step. */
    private static String firstSteps(List<Film.Frame> frames) {
        StringBuilder text = new StringBuilder();
        for (int index = 1; index < frames.size() && index <= STEPS_IN_TEXT; index++) {
            Film.Frame frame = frames.get(index);
            text.append("\n" + frame.number() + ". " + frame.caption());
        }
        long steps = frames.get(frames.size() - 1).number();
        if (steps > STEPS_IN_TEXT) {
            text.append(String.format(Locale.ROOT, "\n... %,d steps in all.", steps));
        }
        return text.toString();
    }

    private static String paragraph(String text) {
        return "<p>" + StringEscapeUtils.escapeHtml4(text) + "</p>";
    }
}
