package sudoku.kernel.view;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.draw.Gallery;
import sudoku.draw.Picture;

/**
 * Drawings as HTML. In a notebook that it does not trust, JupyterLab strips an SVG down to its digits but shows an
 * image. So each is an image, which turns itself into SVG, with the theme's colours, where scripts may run.
 */
final class Images {
    private static final Pattern WIDTH = Pattern.compile(" width='(\\d+)'");
    /** At this width the pencil marks of a 9×9 board can still be read. */
    private static final int NARROWEST = 270;

    private record Image(String base64, String description) { }

    private record Figure(String image, String caption, int width, int leastWidth) { }

    private record Row(List<Figure> figures) { }

    private Images() {
    }

    /** Takes a drawing, and what to read out in its place. */
    static String of(String svg, String description) {
        return Views.TEMPLATES.fill("image",
                new Image(Base64.getEncoder().encodeToString(svg.getBytes(StandardCharsets.UTF_8)), description));
    }

    /** In a narrow window the boards shrink a little and then wrap, while their captions stay text. */
    static String of(Gallery gallery) {
        List<Figure> figures = gallery.pictures().stream().map(Images::figureOf).toList();
        return IntStream.iterate(0, start -> start < figures.size(), start -> start + gallery.perRow())
                .mapToObj(start -> new Row(figures.subList(start, Math.min(start + gallery.perRow(), figures.size()))))
                .map(row -> Views.TEMPLATES.fill("gallery", row)).collect(Collectors.joining());
    }

    private static Figure figureOf(Picture picture) {
        String svg = picture.caption("").toSvg();
        int width = Integer.parseInt(WIDTH.matcher(svg).results().findFirst().orElseThrow().group(1));
        return new Figure(of(svg, "A Sudoku board"), picture.caption(), width, Math.min(width, NARROWEST));
    }
}
