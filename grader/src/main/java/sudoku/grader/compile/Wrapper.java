package sudoku.grader.compile;

import java.util.ArrayList;
import java.util.List;
import jdk.jshell.JShell;
import jdk.jshell.SourceCodeAnalysis;
import sudoku.grader.submission.SourceFile;

/**
 * A class that JShell has put around a snippet, or around several overloads of a method.
 *
 * @param lines the notebook's line for each of the class's, or 0 for a line of JShell's own
 */
record Wrapper(List<CellSnippet> snippets, List<Integer> lines) {
    static Wrapper of(List<CellSnippet> snippets, JShell jshell, SourceFile notebook) {
        SourceCodeAnalysis.SnippetWrapper wrapper = jshell.sourceCodeAnalysis().wrapper(snippets.get(0).snippet());
        List<Integer> lines = new ArrayList<>();
        List<CellSnippet> students = snippets.stream().filter(each -> each.cell() != RunAll.NO_CELL).toList();
        int start = 0;
        for (String line : wrapper.wrapped().split("\n")) {
            // JShell maps a position to its snippet's source without saying whose, so the text has to tell.
            List<Integer> offsets = List.of();
            for (CellSnippet each : line.startsWith("import ") ? List.<CellSnippet>of() : students) {
                List<Integer> matching = offsetsMatching(each, line, start, wrapper);
                offsets = matching.size() > offsets.size() ? matching : offsets;
            }
            lines.add(offsets.isEmpty() ? 0 : notebook.lineAt(offsets.get(offsets.size() - 1)));
            start += line.length() + 1;
        }
        return new Wrapper(snippets, lines);
    }

    int lineFor(int wrappedLine) {
        return wrappedLine >= 1 && wrappedLine <= lines.size() ? lines.get(wrappedLine - 1) : 0;
    }

    /** The offsets in the notebook of those characters of the line that are this snippet's. */
    private static List<Integer> offsetsMatching(CellSnippet each, String line, int start,
            SourceCodeAnalysis.SnippetWrapper wrapper) {
        String source = each.snippet().source();
        List<Integer> offsets = new ArrayList<>();
        for (int column = 0; column < line.length(); column++) {
            int position = wrapper.wrappedToSourcePosition(start + column);
            boolean copied = position == wrapper.wrappedToSourcePosition(start + column + 1) - 1;
            if (copied && line.charAt(column) != ' ' && source.regionMatches(position, line, column, 1)) {
                offsets.add(each.offset() + position);
            }
        }
        return offsets;
    }
}
