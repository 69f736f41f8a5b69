package sudoku.kernel.check;

import java.util.List;
import sudoku.draw.Picture;

/**
 * A wrong answer to a probe.
 *
 * @param actual what the answer did, as a sentence
 * @param pictures any to show beside the probe's own board
 */
public record WrongAnswer(String actual, String hint, List<Picture> pictures) {
    public WrongAnswer {
        pictures = List.copyOf(pictures);
    }
}
