package sudoku.grader.workspace;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Something that a student should hear of their folder.
 *
 * @param words with {@code %s} for each of the files
 * @param files their paths within the folder
 */
public record News(String words, List<String> files) {
    private static final Pattern SPECIAL_IN_MARKDOWN = Pattern.compile("[\\[\\]_*`<\\\\$]");

    News(String words, String... files) {
        this(words, List.of(files));
    }

    /** For a terminal. */
    public String plain() {
        return words.formatted(files.toArray());
    }

    /** With a link to each file. */
    String inMarkdown() {
        return words.formatted(files.stream().map(News::linkTo).toArray());
    }

    private static String linkTo(String file) {
        // Each such character gets a backslash before it.
        String text = SPECIAL_IN_MARKDOWN.matcher(file).replaceAll("\\\\$0");
        String address = URLEncoder.encode(file, StandardCharsets.UTF_8).replace("+", "%20").replace("%2F", "/");
        return "[" + text + "](" + address + ")";
    }
}
