package sudoku.grader.workspace;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Something that a student should hear of their folder.
 *
 * @param words with {@code %s} for each of the files
 * @param files their paths within the folder
 */
public record News(String words, List<String> files) {
    News(String words, String... files) {
        this(words, List.of(files));
    }

    /** For a terminal. */
    public String plain() {
        return words.formatted(files.toArray());
    }

    /** With a link to each file. */
    String inMarkdown() {
        return words.formatted(files.stream().map(file -> "[" + file.replaceAll("[\\[\\]_*`<\\\\$]", "\\\\$0") + "]("
                + URLEncoder.encode(file, StandardCharsets.UTF_8).replace("+", "%20").replace("%2F", "/") + ")")
                .toArray());
    }
}
