package sudoku.cells.code;

import java.util.ArrayList;
import java.util.List;

/**
 * A comment, a string or a character literal in some Java.
 *
 * @param start the offset of its first character
 * @param end the offset after its last; one that is never closed ends with its line, or with the text
 */
record CommentOrLiteral(boolean isComment, int start, int end) {
    private static final String TEXT_BLOCK = "\"\"\"";

    /** Those of the text, in order. */
    static List<CommentOrLiteral> allIn(String text) {
        List<CommentOrLiteral> all = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            int end = endOfOneAt(at, text);
            if (end > at) {
                all.add(new CommentOrLiteral(text.charAt(at) == '/', at, end));
                at = end;
            } else {
                at++;
            }
        }
        return all;
    }

    /** Returns the start itself if none starts there. */
    private static int endOfOneAt(int start, String text) {
        char first = text.charAt(start);
        if (text.startsWith("//", start)) {
            int lineEnd = text.indexOf('\n', start);
            return lineEnd < 0 ? text.length() : lineEnd;
        } else if (text.startsWith("/*", start)) {
            int closer = text.indexOf("*/", start + 2);
            return closer < 0 ? text.length() : closer + 2;
        } else if (text.startsWith(TEXT_BLOCK, start)) {
            return endOfLiteral(start, TEXT_BLOCK, text);
        } else if (first == '"' || first == '\'') {
            return endOfLiteral(start, String.valueOf(first), text);
        }
        return start;
    }

    private static int endOfLiteral(int start, String quote, String text) {
        int at = start + quote.length();
        while (at < text.length() && !text.startsWith(quote, at)) {
            if (text.charAt(at) == '\n' && !quote.equals(TEXT_BLOCK)) {
                break;
            }
            boolean escapesTheNext = text.charAt(at) == '\\';
            at += escapesTheNext ? 2 : 1;
        }
        return Math.min(text.length(), at + quote.length());
    }
}
