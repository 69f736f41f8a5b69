package sudoku.draw;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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
        List<Svg> parts = pictures.stream().map(Picture::svg).toList();
        List<List<Svg>> rows = IntStream.iterate(0, start -> start < parts.size(), start -> start + perRow)
                .mapToObj(start -> parts.subList(start, Math.min(start + perRow, parts.size())))
                .toList();
        Svg whole = new Svg(rows.stream().mapToInt(Gallery::width).max().orElseThrow(),
                rows.stream().mapToInt(row -> height(row) + GAP).sum() - GAP,
                parts.stream().map(Svg::description).collect(Collectors.joining(" ")));
        int top = 0;
        for (List<Svg> row : rows) {
            int left = 0;
            for (Svg part : row) {
                whole.include(part, left, top);
                left += part.width() + GAP;
            }
            top += height(row) + GAP;
        }
        return whole.finish();
    }

    private static int width(List<Svg> row) {
        return row.stream().mapToInt(part -> part.width() + GAP).sum() - GAP;
    }

    private static int height(List<Svg> row) {
        return row.stream().mapToInt(Svg::height).max().orElseThrow();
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
