package sudoku.grader.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One import, declaration or statement of a notebook's cell, as the kernel takes them.
 *
 * @param code its text, as {@link JavaText#code} leaves it
 * @param names what it declares
 * @param cell counted from 1, with the cells of text
 * @param line where it starts in the cell, from 1
 */
record Snippet(Kind kind, String text, String code, List<String> names, int cell, int line) {
    enum Kind { IMPORT, TYPE, METHOD, VARIABLE, STATEMENT }

    private static final String NAME = "[\\p{L}_$][\\w$\\p{L}]*";
    private static final Pattern ANNOTATION = Pattern.compile("@(?!interface)[\\w.]+(\\s*\\(\\s*\\))?");
    private static final Pattern GENERICS = Pattern.compile("<[\\w\\s,.?&\\[\\]]*>");
    private static final Pattern KEYWORD_FIRST =
            Pattern.compile("(if|for|while|do|try|switch|new|throw|return|assert|else)\\b|\\{");
    private static final Pattern METHOD = Pattern.compile("[\\w$\\p{L}\\s.\\[\\]]+[\\s\\]](" + NAME + ")\\s*\\(");
    private static final Pattern VARIABLE =
            Pattern.compile("[\\w$\\p{L}\\s.\\[\\]]+[\\s\\]]" + NAME + "[\\s\\[\\]]*([=,;]|$)");
    private static final Pattern DECLARED =
            Pattern.compile("(?:^[^=,]*[\\s\\]]|,\\s*)(" + NAME + ")[\\s\\[\\]]*(?=[=,;]|$)");
    private static final Pattern GOES_ON = Pattern.compile("\\s*(else|catch|finally)\\b");
    private static final Pattern MAGIC = Pattern.compile("(?m)^(%[a-zA-Z]|![a-z]).*");

    /** The snippets of a cell. Magics are left out. */
    static List<Snippet> in(String source, int cell) {
        String text = source.stripLeading().startsWith("%%") ? "" : MAGIC.matcher(source).replaceAll("");
        String code = JavaText.code(text);
        String top = JavaText.topLevel(code);
        List<Snippet> snippets = new ArrayList<>();
        int start = 0;
        int line = 1;
        for (int at = 0; at < top.length(); at++) {
            if (at == start && Character.isWhitespace(top.charAt(at))) {
                line += top.charAt(start++) == '\n' ? 1 : 0;
            } else if (at == top.length() - 1 || endsAt(top, start, at)) {
                snippets.add(of(text.substring(start, at + 1), code.substring(start, at + 1), cell, line));
                line += (int) text.substring(start, at + 1).chars().filter(symbol -> symbol == '\n').count();
                start = at + 1;
            }
        }
        return snippets;
    }

    /** Whether a later snippet takes this one's place. Methods differ if their parameters' types do. */
    boolean isReplacedBy(Snippet later) {
        return kind == later.kind && names.stream().anyMatch(later.names::contains)
                && (kind != Kind.METHOD || parameterTypes().equals(later.parameterTypes()));
    }

    private String parameterTypes() {
        int open = code.indexOf('(', code.indexOf(names.get(0)));
        return code.substring(open, Math.max(open, code.indexOf(')', open)))
                .replaceAll("\\bfinal\\b|" + NAME + "\\s*(?=,|$)|\\s", "");
    }

    private static boolean endsAt(String top, int start, int at) {
        char symbol = top.charAt(at);
        if (symbol != ';' && symbol != '}' || GOES_ON.matcher(top).region(at + 1, top.length()).lookingAt()) {
            return false;
        }
        // After the braces of an array, a lambda or a do loop, the statement runs on to its semicolon.
        String soFar = top.substring(start, at);
        return symbol == ';' || !soFar.contains("=") && !soFar.matches("(?s)(do|new)\\b.*");
    }

    private static Snippet of(String text, String code, int cell, int line) {
        String head = ANNOTATION.matcher(JavaText.topLevel(code)).replaceAll("").strip();
        for (int depth = 0; depth < 5; depth++) {
            head = GENERICS.matcher(head).replaceAll(" ").strip();
        }
        head = head.replaceAll("\\s+", " ");
        Matcher type = JavaText.TYPE.matcher(head);
        Matcher method = METHOD.matcher(head);
        Kind kind = Kind.STATEMENT;
        List<String> names = List.of();
        if (head.startsWith("import ")) {
            kind = Kind.IMPORT;
        } else if (type.find()) {
            kind = Kind.TYPE;
            names = List.of(type.group(1));
        } else if (!KEYWORD_FIRST.matcher(head).lookingAt() && method.lookingAt()) {
            kind = Kind.METHOD;
            names = List.of(method.group(1));
        } else if (!KEYWORD_FIRST.matcher(head).lookingAt() && VARIABLE.matcher(head).lookingAt()) {
            kind = Kind.VARIABLE;
            names = DECLARED.matcher(head).results().map(found -> found.group(1)).toList();
        }
        return new Snippet(kind, text, code, names, cell, line);
    }
}
