package sudoku.classroom.views;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import sudoku.common.text.TerminalText;

/** A link on a page. */
public record Link(String text, String href) {
    /** A link to a file, by its path from the page. */
    public static Link to(String text, Path file) {
        return new Link(TerminalText.of(text), StreamSupport.stream(file.spliterator(), false)
                .map(name -> URLEncoder.encode(name.toString(), StandardCharsets.UTF_8).replace("+", "%20"))
                .collect(Collectors.joining("/")));
    }
}
