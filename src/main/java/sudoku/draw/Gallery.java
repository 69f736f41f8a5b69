package sudoku.draw;

import java.util.List;
import java.util.stream.Collectors;

/** Pictures side by side. As text they follow one another. */
public record Gallery(List<Picture> pictures) implements Drawing {
    private static final int GAP = 12;

    public Gallery {
        if (pictures.isEmpty()) {
            throw new IllegalArgumentException("A gallery needs at least one picture.");
        }
        pictures = List.copyOf(pictures);
    }

    @Override
    public String toSvg() {
        List<Svg> parts = pictures.stream().map(Picture::svg).toList();
        Svg whole = new Svg(parts.stream().mapToInt(part -> part.width() + GAP).sum() - GAP,
                parts.stream().mapToInt(Svg::height).max().orElseThrow(),
                parts.stream().map(Svg::description).collect(Collectors.joining(" ")));
        int left = 0;
        for (Svg part : parts) {
            whole.include(part, left);
            left += part.width() + GAP;
        }
        return whole.finish();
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
