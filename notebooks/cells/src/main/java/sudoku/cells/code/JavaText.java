package sudoku.cells.code;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Just enough reading of Java to choose among files and to order a cell. It copes with broken code, and loads no
 * compiler. Here "code" means text that has been through {@link #code}.
 */
public final class JavaText {
    /** The pattern of a name or a keyword. */
    static final String WORD = "[\\p{L}_$][\\w$\\p{L}]*+";

    private static final Pattern NAME = Pattern.compile(WORD);
    private static final Pattern TYPE_DECLARATION =
            Pattern.compile("(?<![.\\w])(?:class|interface|enum|record)\\s+(" + WORD + ")");
    private static final Pattern PACKAGE_DECLARATION = Pattern.compile("\\s*package\\s+([\\w.$\\p{L}]+)\\s*;");
    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Zs}\\u200B\\uFEFF&&[^ ]]");
    private static final Pattern SPACE_AND_COMMENTS = Pattern.compile("(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+");
    private static final char NO_BREAK_SPACE = '\u00A0';

    private JavaText() {
    }

    /**
     * The text with a plain space for each that javac would refuse, such as the full-width one of a Japanese keyboard.
     * Strings keep theirs, but for the no-break spaces that come of copying from a web page.
     */
    public static String withPlainSpaces(String text) {
        StringBuilder mended = new StringBuilder(text.replace(NO_BREAK_SPACE, ' '));
        Matcher odd = ODD_SPACE.matcher(code(text));
        while (odd.find()) {
            mended.setCharAt(odd.start(), ' ');
        }
        return mended.toString();
    }

    /** The text with spaces for its comments and for the insides of its literals. Every offset stays the same. */
    public static String code(String text) {
        StringBuilder code = new StringBuilder(text);
        for (CommentOrLiteral each : CommentOrLiteral.allIn(text)) {
            if (each.isComment()) {
                blank(code, each.start(), each.end());
            } else {
                blank(code, each.start() + 1, each.end() - 1);
            }
        }
        return code.toString();
    }

    /** The {@link #code} of a Java file, or of each cell of a notebook, since a broken one may leave a comment open. */
    public static List<String> codeOf(SourceFile file) {
        if (!file.isNotebook()) {
            return List.of(code(file.text()));
        }
        return file.cells().stream().map(cell -> code(file.textOf(cell))).toList();
    }

    /** The text with spaces for its comments. */
    public static String withoutComments(String text) {
        StringBuilder code = new StringBuilder(text);
        for (CommentOrLiteral each : CommentOrLiteral.allIn(text)) {
            if (each.isComment()) {
                blank(code, each.start(), each.end());
            }
        }
        return code.toString();
    }

    /** The text without its white space, by which to compare it. */
    public static String withoutWhitespace(String text) {
        return text.replaceAll("\\s+", "");
    }

    /** The text without its comments and its white space, by which to compare it. */
    public static String withoutCommentsOrWhitespace(String text) {
        return withoutWhitespace(withoutComments(text));
    }

    /** Puts spaces between these offsets, but keeps the ends of lines. */
    public static void blank(StringBuilder text, int start, int end) {
        for (int at = start; at < end; at++) {
            if (text.charAt(at) != '\n') {
                text.setCharAt(at, ' ');
            }
        }
    }

    /** The text with each name replaced, but for those in comments, in literals and after a dot. */
    public static String replaceNames(String text, UnaryOperator<String> replacement) {
        String code = code(text);
        return NAME.matcher(text).replaceAll(name -> {
            boolean stays = code.charAt(name.start()) == ' ' || code.startsWith(".", name.start() - 1);
            return Matcher.quoteReplacement(stays ? name.group() : replacement.apply(name.group()));
        });
    }

    /** The code with spaces for whatever is within any kind of bracket. */
    public static String topLevel(String code) {
        StringBuilder top = new StringBuilder(code);
        int depth = 0;
        for (int at = 0; at < code.length(); at++) {
            char symbol = code.charAt(at);
            if (depth > 0 && ")]}".indexOf(symbol) >= 0) {
                depth--;
            }
            if (depth > 0) {
                blank(top, at, at + 1);
            }
            if ("([{".indexOf(symbol) >= 0) {
                depth++;
            }
        }
        return top.toString();
    }

    /** The package that a file's text declares; empty if it declares none. */
    public static String packageOf(String text) {
        Matcher declaration = PACKAGE_DECLARATION.matcher(code(text));
        return declaration.lookingAt() ? declaration.group(1) : "";
    }

    /** The names of the types that the code declares. */
    public static List<String> typesIn(String code) {
        return TYPE_DECLARATION.matcher(code).results().map(type -> type.group(1)).toList();
    }

    /** Every name and keyword in the code. */
    public static Set<String> words(String code) {
        return NAME.matcher(code).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    /** How many characters of white space and comments the text starts with. */
    public static int lengthBeforeCode(String text) {
        Matcher start = SPACE_AND_COMMENTS.matcher(text);
        return start.lookingAt() ? start.end() : 0;
    }
}
