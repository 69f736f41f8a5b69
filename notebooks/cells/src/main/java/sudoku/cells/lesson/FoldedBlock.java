package sudoku.cells.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/**
 * A {@code details} element in the text of a cell.
 *
 * @param start where its opening tag starts in that text
 * @param end where its closing tag ends
 * @param inside all that is between the two tags
 */
record FoldedBlock(int start, int end, String opening, String inside, String closing) {
    /** Code is shown as it is written, so a tag in it is no tag. */
    static final String CODE = "```.*?```|`[^`\\n]*`";

    private static final Pattern JAVA_BLOCK = Pattern.compile("(?is)```java\\s*?\\n(.*?)```");
    private static final Pattern HINT = Pattern.compile("(?i)\\bhints?\\b");
    private static final Pattern TAG =
            Pattern.compile("(?is)" + CODE + "|(?<opening><details\\b[^>]*>)|(?<closing></details\\s*>)");

    /** The outermost blocks, in order. One that is never closed is not among them. */
    static List<FoldedBlock> in(String text) {
        List<FoldedBlock> blocks = new ArrayList<>();
        int depth = 0;
        int start = 0;
        String opening = "";
        Matcher tag = TAG.matcher(text);
        while (tag.find()) {
            if (tag.group("opening") != null) {
                if (depth == 0) {
                    start = tag.start();
                    opening = tag.group();
                }
                depth++;
            } else if (tag.group("closing") != null && depth > 0) {
                depth--;
                if (depth == 0) {
                    String inside = text.substring(start + opening.length(), tag.start());
                    blocks.add(new FoldedBlock(start, tag.end(), opening, inside, tag.group()));
                }
            }
        }
        return blocks;
    }

    /** Whether the text opens just as many blocks as it closes. */
    static boolean arePairedIn(String text) {
        int depth = 0;
        Matcher tag = TAG.matcher(text);
        while (depth >= 0 && tag.find()) {
            if (tag.group("opening") != null) {
                depth++;
            } else if (tag.group("closing") != null) {
                depth--;
            }
        }
        return depth == 0;
    }

    /** The first Java that is folded away under the word Answer, at any depth and in whatever markup. */
    static Optional<String> answerIn(String text) {
        for (FoldedBlock block : in(text)) {
            boolean isAnswer = block.summary().equalsIgnoreCase("Answer");
            Optional<String> code = isAnswer ? firstJavaIn(block.inside()) : answerIn(block.inside());
            if (code.isPresent()) {
                return code;
            }
        }
        return Optional.empty();
    }

    /** The code in the first of the text's fenced blocks that is marked as Java. */
    static Optional<String> firstJavaIn(String text) {
        Matcher block = JAVA_BLOCK.matcher(text);
        return block.find() ? Optional.of(block.group(1)) : Optional.empty();
    }

    boolean isCalledAHint() {
        return HINT.matcher(summary()).find();
    }

    /** The words that are shown while it is folded; empty if it has none of its own. */
    String summary() {
        Element summary = Jsoup.parse(inside).selectFirst("body > summary");
        return summary == null ? "" : summary.text();
    }
}
