package sudoku.kernel.view;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;

/**
 * The buttons and the slider that every replay has, which are in {@code replay.js}. That hands each frame to a second
 * script, its stage, which knows how to draw one kind of puzzle.
 *
 * @param stage the file name of that second script
 * @param curve what the curve under the slider shows
 */
record Player(String stage, String curve) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** What {@code replay.mustache} reads. */
    private record Page(String svg, String still, String recording, String curve, String stage, String script) { }

    /**
     * The player as HTML.
     *
     * @param svgToDrawOn the picture that the stage changes from frame to frame
     * @param svgOfTheEnd what is shown in its place where scripts may not run
     */
    String toHtml(String svgToDrawOn, Record recording, String svgOfTheEnd, String summary) {
        String still = Images.of(svgOfTheEnd, summary);
        String json = JSON.valueToTree(recording).toString();
        Page page = new Page(svgToDrawOn, still, json, curve, readScript(stage), readScript("replay.js"));
        return Views.TEMPLATES.fill("replay", page);
    }

    private static String readScript(String name) {
        try {
            return IOUtils.toString(Player.class.getResource(name), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
