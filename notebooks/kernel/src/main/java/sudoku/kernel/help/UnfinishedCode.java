package sudoku.kernel.help;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.SourceCodeAnalysis;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.shell.Piece;

/**
 * Rewrites the part of a cell before the cursor so that JShell can tell what is in scope at its end. JShell reads such
 * code as the body of a method, and loses its way in some unfinished statements.
 */
final class UnfinishedCode {
    /** The keyword just before an open bracket, with any {@code else} before it. */
    private static final Pattern KEYWORD_AT_THE_END = Pattern.compile("(?:\\belse\\s+)?\\b(if|while|for|switch)\\s*$");
    /** In the last statement: its {@code return}, or its start if it starts with {@code new}. */
    private static final Pattern BEFORE_THE_LAST_VALUE =
            Pattern.compile("(\\breturn\\s|(^|(?<=[;{}]))\\s*(?=new\\s))(?=[^;{}]*$)");
    /** The modifiers that a notebook allows at the start of a declaration, and a method's body does not. */
    private static final Pattern LEADING_MODIFIERS = Pattern.compile("^\\s*((public|private|static)\\s+)+");
    private static final String START_OF_A_VALUE = " { Object $value = ";
    private static final String START_OF_A_CLASS = "new Object() { ";

    private UnfinishedCode() {
    }

    /** Earlier methods and imports are left out, and an unfinished method or class is put within a class. */
    static String forAnalysis(String beforeTheCursor, SourceCodeAnalysis analysis) {
        List<Piece> pieces = Piece.allOf(beforeTheCursor, analysis);
        if (pieces.isEmpty()) {
            return beforeTheCursor;
        }
        Piece last = pieces.get(pieces.size() - 1);
        String unfinished = beforeTheCursor.substring(last.offset());
        if (isImport(last)) {
            return unfinished;
        }
        StringBuilder code = new StringBuilder();
        for (Piece earlier : pieces.subList(0, pieces.size() - 1)) {
            if (!declares(earlier, Declared.Sort.METHOD) && !isImport(earlier)) {
                code.append(LEADING_MODIFIERS.matcher(earlier.source()).replaceFirst(""));
            }
        }
        if (declares(last, Declared.Sort.METHOD) || declares(last, Declared.Sort.TYPE)) {
            code.append(START_OF_A_CLASS);
        }
        return code + endingInAValue(unfinished);
    }

    /** The position of the last round bracket that is not closed; or -1. */
    static int innermostOpenBracket(String code) {
        int depth = 0;
        for (int at = code.length() - 1; at >= 0; at--) {
            if (code.charAt(at) == ')') {
                depth++;
            } else if (code.charAt(at) == '(') {
                if (depth == 0) {
                    return at;
                }
                depth--;
            }
        }
        return -1;
    }

    /**
     * JShell is lost within an unfinished {@code if}, loop, {@code return} or {@code new}, but not within a variable's
     * value. So {@code if (board.is} becomes the start of a block with {@code Object $value = board.is}.
     */
    private static String endingInAValue(String text) {
        String code = JavaText.code(text);
        int open = innermostOpenBracket(code);
        while (open >= 0) {
            String beforeTheBracket = code.substring(0, open);
            Matcher keyword = KEYWORD_AT_THE_END.matcher(beforeTheBracket);
            if (keyword.find()) {
                String head = headAsAValue(keyword.group(1), text.substring(open + 1), code.substring(open + 1));
                return text.substring(0, keyword.start()) + head;
            }
            open = innermostOpenBracket(beforeTheBracket);
        }
        Matcher start = BEFORE_THE_LAST_VALUE.matcher(code);
        if (start.find()) {
            return text.substring(0, start.start()) + START_OF_A_VALUE + text.substring(start.end());
        }
        return text;
    }

    /**
     * The last expression within a statement's open bracket, as a value. A loop's counter stays declared before it.
     *
     * @param text all that follows the bracket
     * @param code the same, with its strings and comments blanked out
     */
    private static String headAsAValue(String keyword, String text, String code) {
        String topLevel = JavaText.topLevel(code);
        int lastSeparator = topLevel.lastIndexOf(';');
        if (keyword.equals("for")) {
            lastSeparator = Math.max(lastSeparator, topLevel.lastIndexOf(':'));
        }
        String counter = text.substring(0, topLevel.indexOf(';') + 1);
        return counter + START_OF_A_VALUE + text.substring(lastSeparator + 1);
    }

    private static boolean declares(Piece piece, Declared.Sort sort) {
        return piece.declared().stream().anyMatch(declared -> declared.sort() == sort);
    }

    private static boolean isImport(Piece piece) {
        return piece.words().contains("import");
    }
}
