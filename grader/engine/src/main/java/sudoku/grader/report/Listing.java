package sudoku.grader.report;

import java.util.ArrayList;
import java.util.List;
import sudoku.cells.code.SourceFile;
import sudoku.common.text.TerminalText;

/** A file or a notebook's cell, as a page shows it with numbered lines. */
public record Listing(String name, List<String> lines) {
    /** The code that was graded. Lines and cells have the numbers that feedback gives them. */
    public static List<Listing> of(List<SourceFile> sources) {
        List<Listing> listings = new ArrayList<>();
        for (SourceFile source : sources) {
            if (source.isNotebook()) {
                for (SourceFile.CodeCell cell : source.cells()) {
                    String code = source.text().substring(cell.start(), cell.end());
                    listings.add(ofCode(source.path() + ", cell " + cell.number(), code));
                }
            } else {
                listings.add(ofCode(source.path(), source.text()));
            }
        }
        return listings;
    }

    private static Listing ofCode(String name, String code) {
        List<String> lines = code.replace("\t", "    ").lines().map(TerminalText::of).toList();
        return new Listing(TerminalText.of(name), lines);
    }
}
