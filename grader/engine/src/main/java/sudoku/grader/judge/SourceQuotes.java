package sudoku.grader.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.cells.code.SourceFile;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Finding.Excerpt;
import sudoku.grader.grade.Mistake;
import sudoku.grader.program.Remark;
import sudoku.runtime.child.Fault;

/** A student's sources, to quote from. A line of any other file, a hidden test's for one, is never found. */
public record SourceQuotes(List<SourceFile> sources) {
    private static final int LONGEST_LINE = 160;

    /** The line that the remark is about, with the remark beside it; or nothing if it is not the student's. */
    List<Excerpt> quote(Remark remark) {
        return quote(remark.file(), remark.line(), remark.text());
    }

    /** The student's lines among the fault's frames. */
    List<Excerpt> quote(Fault fault) {
        List<Excerpt> lines = new ArrayList<>();
        for (Fault.Frame frame : fault.frames()) {
            lines.addAll(quote(frame.file(), frame.line(), Excerpt.NO_REMARK));
        }
        return lines;
    }

    /** A finding that has the remark as its text, and shows the line that it is about. */
    Finding findingOf(Mistake mistake, Remark remark) {
        return new Finding(mistake, remark.text()).at(quote(remark.file(), remark.line(), Excerpt.NO_REMARK));
    }

    private List<Excerpt> quote(String file, long line, String remark) {
        Optional<SourceFile> source = find(file);
        if (source.isEmpty()) {
            return List.of();
        }
        String code = source.get().line(line).strip();
        if (code.length() > LONGEST_LINE) {
            code = code.substring(0, LONGEST_LINE) + "…";
        }
        String where = line < 1 ? source.get().path() : source.get().locate(line);
        return List.of(new Excerpt(where, code, remark));
    }

    /** The compiler gives a file's path, and a stack trace just its name. */
    private Optional<SourceFile> find(String file) {
        for (SourceFile source : sources) {
            if (source.path().equals(file)) {
                return Optional.of(source);
            }
        }
        return sources.stream().filter(source -> source.name().equals(file)).findFirst();
    }
}
