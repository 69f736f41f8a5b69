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
 * would turn one into the other.
 *
 * @param tokens keywords, numbers and signs as they are, and each name as the number of its first use
 */
record CodeShape(List<String> tokens) {
    private static final Pattern TOKEN = Pattern.compile("[\\w$\\p{L}]+|\\S");
    /** They change nothing that a program does, and an editor can add them all at once. */
    private static final Set<String> LAYOUT = Set.of("{", "}", "final");

    /** The body of each method in a source, and each loop or lambda that lies outside any method. */
    static List<CodeShape> allIn(SourceFile source) {
        return JavaText.codeOf(source).stream().flatMap(code ->
                bodiesIn(TOKEN.matcher(code).results().map(MatchResult::group).toList()).stream()).toList();
    }

    private static List<CodeShape> bodiesIn(List<String> tokens) {
        List<CodeShape> shapes = new ArrayList<>();
        int header = 0;
        int at = 0;
        while (at < tokens.size()) {
            String token = tokens.get(at++);
            if (token.equals("{") && !declaresAType(tokens.subList(header, at))) {
                int start = at;
                for (int depth = 1; depth > 0 && at < tokens.size(); at++) {
                    depth += tokens.get(at).equals("{") ? 1 : tokens.get(at).equals("}") ? -1 : 0;
                }
                shapes.add(of(tokens.subList(start, at)));
            }
            header = List.of("{", "}", ";").contains(token) ? at : header;
        }
        return shapes;
    }

    private static boolean declaresAType(List<String> header) {
        return header.stream().anyMatch(Set.of("class", "interface", "enum", "record")::contains);
    }

    private static CodeShape of(List<String> body) {
        Map<String, String> numbers = new HashMap<>();
        return new CodeShape(body.stream().filter(token -> !LAYOUT.contains(token))
                .map(token -> SourceVersion.isName(token) ? numbers.computeIfAbsent(token, name -> "#" + numbers.size())
                        : token).toList());
    }
}
