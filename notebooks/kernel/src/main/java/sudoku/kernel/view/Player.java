package sudoku.kernel.view;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;

/**
 * The one player that every replay has. A stage's script draws the frames of a recording on the picture.
 *
 * @param stage the name of that script
 * @param curve what the curve under the slider shows
 */
record Player(String stage, String curve) {
    private static final ObjectMapper JSON = new ObjectMapper();

    private record Page(String svg, String still, String recording, String curve, String stage, String script) { }

    /** The player on this picture. Where scripts may not run, it shows the picture of the end. */
    String toHtml(String svg, Record recording, String end, String summary) {
        return Views.TEMPLATES.fill("replay", new Page(svg, Images.of(end, summary),
                JSON.valueToTree(recording).toString(), curve, script(stage), script("replay.js")));
    }

    private static String script(String name) {
        try {
            return IOUtils.toString(Player.class.getResource(name), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
