package sudoku.classroom.views;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.StringJoiner;
import sudoku.common.text.TerminalText;

/** A link on a page. */
public record Link(String text, String href) {
    /** A link to a file, by its path from the page. */
    public static Link to(String text, Path file) {
        return new Link(TerminalText.of(text), hrefOf(file));
    }

    /** The address of a file, by its path from the page. */
    public static String hrefOf(Path file) {
        StringJoiner href = new StringJoiner("/");
        for (Path name : file) {
            // The encoder is made for forms, where a space is written as a plus.
            href.add(URLEncoder.encode(name.toString(), StandardCharsets.UTF_8).replace("+", "%20"));
        }
        return href.toString();
    }
}
