package sudoku.cells.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis;

/**
 * A class that JShell has put around a snippet, or around several overloads of a method.
 *
 * @param lines where each of the class's lines comes from; absent for a line of JShell's own
 */
public record Wrapper(List<Snippet> snippets, List<Optional<Spot>> lines) {
    /** A position in a snippet's source. */
    public record Spot(Snippet snippet, int position) { }

    static Wrapper of(List<Snippet> snippets, JShell jshell) {
        SourceCodeAnalysis.SnippetWrapper wrapper = jshell.sourceCodeAnalysis().wrapper(snippets.get(0));
        List<Optional<Spot>> lines = new ArrayList<>();
        int start = 0;
        for (String line : wrapper.wrapped().split("\n")) {
            lines.add(line.startsWith("import ") ? Optional.empty() : originOf(line, start, snippets, wrapper));
            start += line.length() + 1;
        }
        return new Wrapper(snippets, lines);
    }

    /** Where the line with this number, from 1, comes from. */
    public Optional<Spot> spotOf(int wrappedLine) {
        return wrappedLine >= 1 && wrappedLine <= lines.size() ? lines.get(wrappedLine - 1) : Optional.empty();
    }

    /**
     * Where the line that starts at this offset comes from. JShell maps a position to a snippet's source without saying
     * which snippet, so this takes the one whose text matches best.
     */
    private static Optional<Spot> originOf(String line, int start, List<Snippet> snippets,
            SourceCodeAnalysis.SnippetWrapper wrapper) {
        List<Spot> best = List.of();
        for (Snippet snippet : snippets) {
            List<Spot> matching = spotsMatching(snippet, line, start, wrapper);
            if (matching.size() > best.size()) {
                best = matching;
            }
        }
        return best.isEmpty() ? Optional.empty() : Optional.of(best.get(best.size() - 1));
    }

    /** Those characters of the line that are this snippet's. */
    private static List<Spot> spotsMatching(Snippet snippet, String line, int start,
            SourceCodeAnalysis.SnippetWrapper wrapper) {
        List<Spot> spots = new ArrayList<>();
        for (int column = 0; column < line.length(); column++) {
            int position = wrapper.wrappedToSourcePosition(start + column);
            boolean copied = position == wrapper.wrappedToSourcePosition(start + column + 1) - 1;
            if (copied && line.charAt(column) != ' ' && snippet.source().regionMatches(position, line, column, 1)) {
                spots.add(new Spot(snippet, position));
            }
        }
        return spots;
    }
}
