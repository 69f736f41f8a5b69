package sudoku.kernel.view;

import csp.algorithms.Outcome;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import sudoku.kernel.scene.Film;
import sudoku.kernel.scene.ProblemPicture;
import sudoku.kernel.scene.Recorder;

/** The views of runs on any constraint problem. */
public final class ProblemViews {
    private static final int STEPS_IN_TEXT = 8;
    private static final Player PLAYER = new Player("problem-stage.js", "Variables settled, step by step.");

    /** What {@code problem-stage.js} reads. */
    private record Recording(List<Film.Frame> frames, List<String> drawings, String summary) { }

    private ProblemViews() {
    }

    /** A player for JupyterLab; elsewhere the picture of the end, and as text the first steps too. */
    public static View replay(Recorder<?> recorder, String summary) {
        Film film = recorder.film();
        List<Film.Frame> frames = film.frames();
        ProblemPicture end = ProblemPicture.of(recorder.latest());
        String svg = end.toSvg();
        long steps = frames.get(frames.size() - 1).number();
        String firstSteps = frames.stream().skip(1).limit(STEPS_IN_TEXT)
                .map(frame -> "\n" + frame.number() + ". " + frame.caption()).collect(Collectors.joining());
        return new View(PLAYER.toHtml(svg, new Recording(frames, film.drawings(), summary), svg, summary),
                Optional.of(svg), end.toText() + "\n" + summary + firstSteps
                        + (steps > STEPS_IN_TEXT ? String.format(Locale.ROOT, "\n... %,d steps in all.", steps) : ""));
    }

    /** What a run cost, over any solution. */
    public static View of(Outcome<?> outcome) {
        return outcome.solution().map(ProblemPicture::of).map(Views::of).map(picture -> {
            String headline = "Solved with " + outcome.work() + ".";
            return new View(paragraph(headline) + picture.html(), picture.still(), headline + "\n" + picture.text());
        }).orElseGet(() -> new View(paragraph(outcome.toString()), Optional.empty(), outcome.toString()));
    }

    private static String paragraph(String text) {
        return "<p>" + StringEscapeUtils.escapeHtml4(text) + "</p>";
    }
}
