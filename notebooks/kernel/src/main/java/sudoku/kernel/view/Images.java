package sudoku.kernel.view;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.draw.Gallery;
import sudoku.draw.Picture;

/**
 * Drawings as HTML. In a notebook that it does not trust, JupyterLab strips an SVG down to its digits but shows an
 * image. So each is an image, which turns itself into SVG, with the theme's colours, where scripts may run.
 */
final class Images {
    private static final Pattern WIDTH_ATTRIBUTE = Pattern.compile(" width='(\\d+)'");
    /** At this width the pencil marks of a 9×9 board can still be read. */
    private static final int NARROWEST = 270;

    /** What {@code image.mustache} reads. */
    private record Image(String base64, String description) { }

    /** What {@code gallery.mustache} reads. */
    private record Row(List<Figure> figures) { }

    private record Figure(String image, String caption, int width, int leastWidth) { }

    private Images() {
    }

    /** Takes a drawing, and what to read out in its place. */
    static String of(String svg, String description) {
        String base64 = Base64.getEncoder().encodeToString(svg.getBytes(StandardCharsets.UTF_8));
        return Views.TEMPLATES.fill("image", new Image(base64, description));
    }

    /** In a narrow window the boards shrink a little and then wrap, while their captions stay text. */
    static String of(Gallery gallery) {
        List<Figure> figures = gallery.pictures().stream().map(Images::figureOf).toList();
        StringBuilder html = new StringBuilder();
        for (int start = 0; start < figures.size(); start += gallery.perRow()) {
            int end = Math.min(start + gallery.perRow(), figures.size());
            html.append(Views.TEMPLATES.fill("gallery", new Row(figures.subList(start, end))));
        }
        return html.toString();
    }

    private static Figure figureOf(Picture picture) {
        Picture withoutCaption = picture.caption("");
        String svg = withoutCaption.toSvg();
        int width = widthOf(svg);
        return new Figure(of(svg, "A Sudoku board"), picture.caption(), width, Math.min(width, NARROWEST));
    }

    private static int widthOf(String svg) {
        Matcher width = WIDTH_ATTRIBUTE.matcher(svg);
        if (!width.find()) {
            throw new IllegalArgumentException("This drawing has no width: " + svg);
        }
        return Integer.parseInt(width.group(1));
    }
}
