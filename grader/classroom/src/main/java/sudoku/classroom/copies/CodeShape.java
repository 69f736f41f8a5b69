package sudoku.classroom.copies;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;

/**
 * What is left of a method without its layout, its comments and its names. Two methods have the same shape if renaming
 * would turn one into the other. It is read without a parser, so that code which does not compile has a shape too.
 *
 * @param tokens keywords, numbers and signs as they are, and each name as the number of its first use
 */
record CodeShape(List<String> tokens) {
    /** A word, a number, or any other single character. */
    private static final Pattern TOKEN = Pattern.compile("[\\w$\\p{L}]+|\\S");
    /** They change nothing that a program does, and an editor can add them all at once. */
    private static final Set<String> LAYOUT = Set.of("{", "}", "final");
    private static final Set<String> TYPE_KEYWORDS = Set.of("class", "interface", "enum", "record");
    private static final Set<String> ENDS_OF_A_HEADING = Set.of("{", "}", ";");

    /** The body of each method in a source, and each loop or lambda that lies outside any method. */
    static List<CodeShape> allIn(SourceFile source) {
        List<CodeShape> shapes = new ArrayList<>();
        for (String code : JavaText.codeOf(source)) {
            List<String> tokens = TOKEN.matcher(code).results().map(MatchResult::group).toList();
            shapes.addAll(bodiesIn(tokens));
        }
        return shapes;
    }

    /** A body is an outermost block that is not a type's. */
    private static List<CodeShape> bodiesIn(List<String> tokens) {
        List<CodeShape> shapes = new ArrayList<>();
        boolean isInHeadingOfAType = false;
        int at = 0;
        while (at < tokens.size()) {
            String token = tokens.get(at);
            at++;
            if (token.equals("{") && !isInHeadingOfAType) {
                int end = endOfBlock(tokens, at);
                shapes.add(of(tokens.subList(at, end)));
                at = end;
            } else if (ENDS_OF_A_HEADING.contains(token)) {
                isInHeadingOfAType = false;
            } else if (TYPE_KEYWORDS.contains(token)) {
                isInHeadingOfAType = true;
            }
        }
        return shapes;
    }

    /** Takes the index after a block's opening brace, and returns that after its closing one. */
    private static int endOfBlock(List<String> tokens, int start) {
        int depth = 1;
        int at = start;
        while (depth > 0 && at < tokens.size()) {
            if (tokens.get(at).equals("{")) {
                depth++;
            } else if (tokens.get(at).equals("}")) {
                depth--;
            }
            at++;
        }
        return at;
    }

    private static CodeShape of(List<String> body) {
        Map<String, String> numbersOfNames = new HashMap<>();
        List<String> shape = new ArrayList<>();
        for (String token : body) {
            if (SourceVersion.isName(token)) {
                numbersOfNames.putIfAbsent(token, "#" + numbersOfNames.size());
                shape.add(numbersOfNames.get(token));
            } else if (!LAYOUT.contains(token)) {
                shape.add(token);
            }
        }
        return new CodeShape(shape);
    }
}
