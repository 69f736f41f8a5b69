package sudoku.grader.judge;

import java.util.List;
import java.util.Optional;
import sudoku.cells.code.SourceFile;
import sudoku.grader.grade.Finding.Excerpt;
import sudoku.grader.program.Remark;
import sudoku.runtime.child.Fault;

/** A student's sources, to quote from. A line of any other file, a hidden test's for one, is never found. */
public record SourceQuotes(List<SourceFile> sources) {
    private static final int LONGEST_LINE = 160;

    /** The line that the remark is about, with the remark. */
    public Optional<Excerpt> quote(Remark remark) {
        return sources.stream().filter(source -> source.path().equals(remark.file())).findFirst()
                .or(() -> sources.stream().filter(source -> source.name().equals(remark.file())).findFirst())
                .map(source -> {
                    String code = source.line(remark.line()).strip();
                    return new Excerpt(remark.line() < 1 ? source.path() : source.locate(remark.line()),
                            code.length() > LONGEST_LINE ? code.substring(0, LONGEST_LINE) + "…" : code, remark.text());
                });
    }

    /** The lines of the fault's frames. */
    public List<Excerpt> quote(Fault fault) {
        return fault.frames().stream()
                .flatMap(frame -> quote(new Remark(frame.file(), frame.line(), "")).stream())
                .toList();
    }
}
