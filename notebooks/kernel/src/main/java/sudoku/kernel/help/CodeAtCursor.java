package sudoku.kernel.help;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.SourceCodeAnalysis;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.shell.Piece;

/** Asks JShell about the code at a cursor, in a cell that may not have been run yet. */
public record CodeAtCursor(SourceCodeAnalysis analysis, String cell, int cursor) {
    private static final Pattern STATEMENT_HEAD = Pattern.compile("(?:\\belse\\s+)?\\b(if|while|for|switch)\\s*$");
    private static final Pattern BEFORE_A_VALUE =
            Pattern.compile("(\\breturn\\s|(^|(?<=[;{}]))\\s*(?=new\\s))(?=[^;{}]*$)");
    private static final String VALUE = " { Object $value = ";

    /** The names that could stand at the cursor, and where the word that they replace starts. */
    public record Completions(List<String> names, int start) { }

    /** What Tab offers, with whatever is of the right type first. */
    public Completions completions() {
        String code = asStatements(cursor);
        int[] anchor = new int[1];
        List<String> names = analysis.completionSuggestions(code, code.length(), anchor).stream()
                .sorted(Comparator.comparing(suggestion -> !suggestion.matchesType()))
                .map(SourceCodeAnalysis.Suggestion::continuation).filter(name -> !name.startsWith("$")).distinct()
                .toList();
        return new Completions(names, cursor - (code.length() - anchor[0]));
    }

    /** What JShell knows of the name under the cursor or just before it; or else of the call that it is within. */
    public List<SourceCodeAnalysis.Documentation> meanings() {
        int end = cursor;
        while (end < cell.length() && Character.isJavaIdentifierPart(cell.charAt(end))) {
            end++;
        }
        String code = asStatements(end);
        boolean atAName = end > 0 && Character.isJavaIdentifierPart(cell.charAt(end - 1));
        String beforeTheOpenBracket = code.substring(0, innermostOpenBracket(JavaText.code(code)) + 1);
        return (atAName ? Stream.of(code + "(", code, beforeTheOpenBracket)
                : Stream.of(code.replaceFirst("\\(\\)$", "("), beforeTheOpenBracket))
                .map(attempt -> analysis.documentation(attempt, attempt.length(), true))
                .filter(found -> !found.isEmpty()).findFirst().orElse(List.of());
    }

    /** JShell reads code as a method's body. So earlier methods are left out, and an unfinished one gets a class. */
    private String asStatements(int end) {
        String before = cell.substring(0, end);
        List<Piece> pieces = Piece.allOf(before, analysis);
        if (pieces.isEmpty() || isImport(pieces.get(pieces.size() - 1))) {
            return pieces.isEmpty() ? before : before.substring(pieces.get(pieces.size() - 1).offset());
        }
        Piece last = pieces.get(pieces.size() - 1);
        String earlier = pieces.stream().filter(piece -> piece != last && !isMethod(piece) && !isImport(piece))
                .map(piece -> piece.source().replaceFirst("^\\s*((public|private|static)\\s+)+", ""))
                .collect(Collectors.joining());
        boolean isMember = isMethod(last)
                || last.declared().stream().anyMatch(each -> each.sort() == Declared.Sort.TYPE);
        return earlier + (isMember ? "new Object() { " : "") + asAValue(before.substring(last.offset()));
    }

    /** JShell is lost within an unfinished {@code if}, loop, {@code return} or {@code new}, but not within a value. */
    private static String asAValue(String text) {
        String code = JavaText.code(text);
        for (int open = innermostOpenBracket(code); open >= 0; open = innermostOpenBracket(code.substring(0, open))) {
            Matcher head = STATEMENT_HEAD.matcher(code.substring(0, open));
            if (head.find()) {
                String inside = JavaText.topLevel(code.substring(open + 1));
                int start = open + 1 + Math.max(inside.lastIndexOf(';'), head.group(1).equals("for")
                        ? inside.lastIndexOf(':') : -1) + 1;
                String counter = inside.contains(";") ? text.substring(open + 1, open + 2 + inside.indexOf(';')) : "";
                return text.substring(0, head.start()) + counter + VALUE + text.substring(start);
            }
        }
        Matcher result = BEFORE_A_VALUE.matcher(code);
        return result.find() ? text.substring(0, result.start()) + VALUE + text.substring(result.end()) : text;
    }

    private static int innermostOpenBracket(String code) {
        int depth = 0;
        int at = code.length() - 1;
        for (; at >= 0 && (depth > 0 || code.charAt(at) != '('); at--) {
            depth += code.charAt(at) == ')' ? 1 : code.charAt(at) == '(' ? -1 : 0;
        }
        return at;
    }

    private static boolean isMethod(Piece piece) {
        return piece.declared().stream().anyMatch(declared -> declared.sort() == Declared.Sort.METHOD);
    }

    private static boolean isImport(Piece piece) {
        return piece.words().contains("import");
    }
}
