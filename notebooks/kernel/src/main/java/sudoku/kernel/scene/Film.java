package sudoku.kernel.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.runtime.scene.Moment;
import sudoku.runtime.scene.Scene;

/** The frames of a replay. Each part of a picture is kept once, however often it is shown. */
public final class Film {
    private static final int MOST_PARTS_DRAWN = 100_000;
    private static final int MOST_CHARACTERS = 1_000_000;

    /** Absent if the problem is too large to draw. The frames then have only their captions. */
    private final Optional<Scene> scene;
    private final Map<String, Integer> indexOfDrawing = new LinkedHashMap<>();
    private final List<Frame> frames = new ArrayList<>();
    private List<String> lastParts = List.of();
    private int characters;

    /** A part of the picture, and the index of the drawing that it shows from now on. */
    public record Change(int part, int drawing) { }

    /**
     * One step of a run.
     *
     * @param note the best cost so far and what is in the queue; empty if there is neither
     * @param settled how many variables have one value and no conflict
     */
    public record Frame(long number, String caption, String note, long settled, List<Change> changes) { }

    Film(Optional<Scene> scene) {
        this.scene = scene;
    }

    /** The frames so far. */
    public List<Frame> frames() {
        return List.copyOf(frames);
    }

    /** The pieces of SVG that the frames name by their indices. */
    public List<String> drawings() {
        return List.copyOf(indexOfDrawing.keySet());
    }

    /** Whether more frames would take too long to draw, or make the notebook too large. */
    boolean isFull() {
        return frames.size() * lastParts.size() > MOST_PARTS_DRAWN || characters > MOST_CHARACTERS;
    }

    void add(long number, String caption, String note, Moment moment) {
        List<String> parts = scene.isPresent() ? scene.get().parts(moment) : List.of();
        List<Change> changes = new ArrayList<>();
        for (int part = 0; part < parts.size(); part++) {
            String drawing = parts.get(part);
            if (lastParts.isEmpty() || !lastParts.get(part).equals(drawing)) {
                changes.add(new Change(part, keep(drawing)));
            }
        }
        Frame frame = new Frame(number, caption, note, moment.settled(), changes);
        characters += frame.toString().length();
        frames.add(frame);
        lastParts = parts;
    }

    /** Keeps a drawing if it is new, and returns its index. */
    private int keep(String drawing) {
        if (!indexOfDrawing.containsKey(drawing)) {
            indexOfDrawing.put(drawing, indexOfDrawing.size());
            characters += drawing.length();
        }
        return indexOfDrawing.get(drawing);
    }
}
