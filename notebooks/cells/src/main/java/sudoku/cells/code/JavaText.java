package sudoku.cells.code;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Just enough reading of Java to choose among files and to order a cell. It copes with broken code. */
public final class JavaText {
    private static final Pattern TYPE =
            Pattern.compile("(?<![.\\w])(?:class|interface|enum|record)\\s+([\\p{L}_$][\\w$\\p{L}]*)");

    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Zs}\\u200B\\uFEFF&&[^ ]]");
    private static final Pattern NAME = Pattern.compile("[\\p{L}_$][\\w$\\p{L}]*");

    private static final Pattern BEFORE_CODE = Pattern.compile("(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+");

    private static final Pattern PACKAGE = Pattern.compile("\\s*package\\s+([\\w.$\\p{L}]+)\\s*;");

    private JavaText() {
    }

    /**
     * The text with a plain space for each that javac would refuse, such as the full-width one of a Japanese keyboard.
     * Strings keep theirs, but for the no-break spaces that come of copying from a web page.
     */
    public static String withPlainSpaces(String text) {
        StringBuilder mended = new StringBuilder(text.replace('\u00A0', ' '));
        Matcher odd = ODD_SPACE.matcher(code(text));
        while (odd.find()) {
            mended.setCharAt(odd.start(), ' ');
        }
        return mended.toString();
    }

    /** The text with spaces for its comments and for the insides of its literals. Every offset stays the same. */
    public static String code(String text) {
        return blanked(text, true);
    }

    /** The text with spaces for its comments. */
    public static String withoutComments(String text) {
        return blanked(text, false);
    }

    /** The text with each name replaced, but for those in comments, in literals and after a dot. */
    public static String replaceNames(String text, UnaryOperator<String> replacement) {
        String code = code(text);
        return NAME.matcher(text).replaceAll(name -> Matcher.quoteReplacement(
                code.charAt(name.start()) == ' ' || code.startsWith(".", name.start() - 1) ? name.group()
                        : replacement.apply(name.group())));
    }

    private static String blanked(String text, boolean literalsToo) {
        StringBuilder code = new StringBuilder(text);
        int at = 0;
        while (at < text.length()) {
            int end = endOfCommentOrLiteral(text, at);
            boolean literal = end > at && text.charAt(at) != '/';
            int last = !literal ? end : literalsToo ? end - 1 : at;
            for (int inside = literal ? at + 1 : at; inside < last; inside++) {
                code.setCharAt(inside, text.charAt(inside) == '\n' ? '\n' : ' ');
            }
            at = Math.max(end, at + 1);
        }
        return code.toString();
    }

    /** The {@link #code} of a Java file, or of each cell of a notebook, since a broken one may leave a comment open. */
    public static List<String> codeOf(SourceFile file) {
        return !file.isNotebook() ? List.of(code(file.text()))
                : file.cells().stream().map(cell -> code(file.text().substring(cell.start(), cell.end()))).toList();
    }

    /** The code with spaces for whatever is within any kind of bracket. */
    public static String topLevel(String code) {
        StringBuilder top = new StringBuilder(code);
        int depth = 0;
        for (int at = 0; at < code.length(); at++) {
            char symbol = code.charAt(at);
            depth -= ")]}".indexOf(symbol) >= 0 && depth > 0 ? 1 : 0;
            if (depth > 0 && symbol != '\n') {
                top.setCharAt(at, ' ');
            }
            depth += "([{".indexOf(symbol) >= 0 ? 1 : 0;
        }
        return top.toString();
    }

    /** The names of the types that the code declares. */
    public static List<String> typesIn(String code) {
        return TYPE.matcher(code).results().map(type -> type.group(1)).toList();
    }

    /** The package that a file declares; empty if it declares none. */
    public static String packageOf(String text) {
        Matcher declaration = PACKAGE.matcher(code(text));
        return declaration.lookingAt() ? declaration.group(1) : "";
    }

    /** The text without its white space, by which to compare it. */
    public static String withoutWhitespace(String text) {
        return text.replaceAll("\\s+", "");
    }

    /** Every name and keyword in the code. */
    public static Set<String> words(String code) {
        return NAME.matcher(code).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    /** How many characters of white space and comments the text starts with. */
    public static int lengthBeforeCode(String text) {
        return BEFORE_CODE.matcher(text).results().findFirst().orElseThrow().end();
    }

    /** Where the comment or literal that starts here ends; or here, if none does. */
    private static int endOfCommentOrLiteral(String text, int start) {
        if (text.startsWith("//", start)) {
            return after(text, start, "\n", 0);
        }
        if (text.startsWith("/*", start)) {
            return after(text, start + 2, "*/", 2);
        }
        String quote = text.startsWith("\"\"\"", start) ? "\"\"\"" : text.substring(start, start + 1);
        if (!quote.equals("'") && !quote.startsWith("\"")) {
            return start;
        }
        int at = start + quote.length();
        while (at < text.length() && !text.startsWith(quote, at) && (quote.length() > 1 || text.charAt(at) != '\n')) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(text.length(), at + quote.length());
    }

    private static int after(String text, int from, String closer, int length) {
        int at = text.indexOf(closer, from);
        return at < 0 ? text.length() : at + length;
    }
}
