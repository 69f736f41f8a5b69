package sudoku.kernel.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The frames of a replay. Each part of a picture is kept once, however often it is shown. */
public final class Film {
    private static final int MOST_PARTS_DRAWN = 100_000;
    private static final int MOST_CHARACTERS = 1_000_000;

    private final Optional<Scene> scene;
    private final Map<String, Integer> drawings = new LinkedHashMap<>();
    private final List<Frame> frames = new ArrayList<>();
    private List<String> shown = List.of();
    private int characters;

    /** A part of the picture, and the index of the drawing that it shows from now on. */
    public record Change(int part, int drawing) { }

    /**
     * One step of a run.
     *
     * @param note what is in the queue; empty if there is none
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
        return List.copyOf(drawings.keySet());
    }

    /** Whether it has all that a student should have to wait for, or a notebook to store. */
    boolean isFull() {
        return frames.size() * shown.size() > MOST_PARTS_DRAWN || characters > MOST_CHARACTERS;
    }

    void add(long number, String caption, String note, Moment moment) {
        List<String> parts = scene.map(each -> each.parts(moment)).orElse(List.of());
        List<Change> changes = new ArrayList<>();
        for (int part = 0; part < parts.size(); part++) {
            String drawing = parts.get(part);
            if (shown.isEmpty() || !shown.get(part).equals(drawing)) {
                characters += drawings.putIfAbsent(drawing, drawings.size()) == null ? drawing.length() : 0;
                changes.add(new Change(part, drawings.get(drawing)));
            }
        }
        Frame frame = new Frame(number, caption, note, moment.settled(), changes);
        characters += frame.toString().length();
        frames.add(frame);
        shown = parts;
    }
}
