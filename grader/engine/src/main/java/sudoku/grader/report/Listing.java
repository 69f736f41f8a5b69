package sudoku.grader.report;

import java.util.List;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.common.text.TerminalText;

/** A file or a notebook's cell, as a page shows it with numbered lines. */
public record Listing(String name, List<String> lines) {
    /** The code that was graded. Lines and cells have the numbers that feedback gives them. */
    public static List<Listing> of(List<SourceFile> sources) {
        return sources.stream().flatMap(source -> !source.isNotebook() ? Stream.of(of(source.path(), source.text()))
                : source.cells().stream().map(cell -> of(source.path() + ", cell " + cell.number(),
                        source.text().substring(cell.start(), cell.end())))).toList();
    }

    private static Listing of(String name, String text) {
        return new Listing(TerminalText.of(name), text.replace("\t", "    ").lines().map(TerminalText::of).toList());
    }
}
