package sudoku.classroom.term;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import sudoku.classroom.folder.OwnedFiles;
import sudoku.classroom.views.Workbooks;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.RealPath;
import sudoku.grader.intake.OldResults;
import sudoku.grader.sheet.Csv;

/** Writes the term's gradebook as a page, as CSV and as a workbook. Nothing reads them again. */
public final class TermFiles {
    private TermFiles() {
    }

    /** Writes the files. Any that someone else wrote or changed is kept under another name. */
    public static void write(TermGrades term, Path out, Consumer<String> news) {
        if (OldResults.contain(RealPath.of(out))) {
            throw new BadInputException(out + " holds an assignment's results. Give the term another --out.");
        }
        OwnedFiles.writing(() -> Files.createDirectories(out.resolve(".term")));
        OwnedFiles files = OwnedFiles.open(out, out.resolve(".term/written"), news);
        files.write("index.html", new TermPage(term, out).toHtml());
        files.write("term.csv", Csv.of(term.toTable()));
        files.write("term.xlsx", Workbooks.of(List.of(term.toTable(), term.toTableOfWeights())));
        files.deleteLeftovers();
    }
}
