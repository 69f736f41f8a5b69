package sudoku.kernel.help;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.Suggestion;
import org.apache.commons.lang3.StringUtils;
import sudoku.cells.code.JavaText;

/** Asks JShell about the code at a cursor, in a cell that may not have been run yet. */
public record CodeAtCursor(SourceCodeAnalysis analysis, String cell, int cursor) {
    /** The names that could stand at the cursor, and where the word that they replace starts. */
    public record Completions(List<String> names, int start) { }

    /** What Tab offers, with whatever is of the right type first. */
    public Completions completions() {
        String code = UnfinishedCode.forAnalysis(cell.substring(0, cursor), analysis);
        // JShell returns a second result in this array: where the word at the cursor starts.
        int[] startOfWord = new int[1];
        List<Suggestion> suggestions =
                new ArrayList<>(analysis.completionSuggestions(code, code.length(), startOfWord));
        suggestions.sort(Comparator.comparing(Suggestion::matchesType).reversed());

        Set<String> names = new LinkedHashSet<>();
        for (Suggestion suggestion : suggestions) {
            boolean isMadeUp = suggestion.continuation().startsWith("$");
            if (!isMadeUp) {
                names.add(suggestion.continuation());
            }
        }
        int lettersTyped = code.length() - startOfWord[0];
        return new Completions(List.copyOf(names), cursor - lettersTyped);
    }

    /** What JShell knows of the name under the cursor or just before it; or else of the call that it is within. */
    public List<SourceCodeAnalysis.Documentation> meanings() {
        boolean withComments = true;
        for (String code : codeToAskAbout()) {
            List<SourceCodeAnalysis.Documentation> found = analysis.documentation(code, code.length(), withComments);
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /** JShell tells of whatever the code ends with, and of a method only if the code ends with its open bracket. */
    private List<String> codeToAskAbout() {
        int end = cursor;
        while (end < cell.length() && Character.isJavaIdentifierPart(cell.charAt(end))) {
            end++;
        }
        String code = UnfinishedCode.forAnalysis(cell.substring(0, end), analysis);
        String enclosingCall = code.substring(0, UnfinishedCode.innermostOpenBracket(JavaText.code(code)) + 1);

        boolean endsWithAName = end > 0 && Character.isJavaIdentifierPart(cell.charAt(end - 1));
        if (endsWithAName) {
            return List.of(code + "(", code, enclosingCall);
        }
        if (code.endsWith("()")) {
            return List.of(StringUtils.chop(code), enclosingCall);
        }
        return List.of(code, enclosingCall);
    }
}
