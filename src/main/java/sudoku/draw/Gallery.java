package sudoku.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Pictures side by side. As text they follow one another.
 *
 * @param perRow how many go in a row before the next row starts
 */
public record Gallery(List<Picture> pictures, int perRow) implements Drawing {
    private static final int GAP = 12;

    public Gallery {
        if (pictures.isEmpty() || perRow < 1) {
            throw new IllegalArgumentException("A gallery needs at least one picture, and room for one in a row.");
        }
        pictures = List.copyOf(pictures);
    }

    /** The pictures in one row. */
    public Gallery(List<Picture> pictures) {
        this(pictures, pictures.size());
    }

    @Override
    public String toSvg() {
        List<Canvas> parts = pictures.stream().map(Picture::canvas).toList();
        List<List<Canvas>> rows = new ArrayList<>();
        for (int start = 0; start < parts.size(); start += perRow) {
            rows.add(parts.subList(start, Math.min(start + perRow, parts.size())));
        }
        int width = rows.stream().mapToInt(Gallery::width).max().orElseThrow();
        int height = rows.stream().mapToInt(row -> height(row) + GAP).sum() - GAP;
        String description = parts.stream().map(Canvas::description).collect(Collectors.joining(" "));

        Canvas whole = new Canvas(width, height, description);
        int top = 0;
        for (List<Canvas> row : rows) {
            int left = 0;
            for (Canvas part : row) {
                whole.include(part, left, top);
                left += part.width() + GAP;
            }
            top += height(row) + GAP;
        }
        return whole.toSvg();
    }

    private static int width(List<Canvas> row) {
        return row.stream().mapToInt(part -> part.width() + GAP).sum() - GAP;
    }

    private static int height(List<Canvas> row) {
        return row.stream().mapToInt(Canvas::height).max().orElseThrow();
    }

    @Override
    public String toText() {
        return pictures.stream().map(Picture::toText).collect(Collectors.joining("\n\n"));
    }

    @Override
    public String toString() {
        return toText();
    }
}
