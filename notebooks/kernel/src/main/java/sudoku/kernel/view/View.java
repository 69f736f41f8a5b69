package sudoku.kernel.view;

import java.util.Optional;

/**
 * A value in each form that a notebook may show.
 *
 * @param html for JupyterLab, in the colours of its theme
 * @param still an SVG image, for viewers that strip HTML
 * @param text for everything else
 */
public record View(String html, Optional<String> still, String text) {
    static View withImage(String html, String svg, String text) {
        return new View(html, Optional.of(svg), text);
    }

    static View withoutImage(String html, String text) {
        return new View(html, Optional.empty(), text);
    }

    @Override
    public String toString() {
        return text;
    }
}
