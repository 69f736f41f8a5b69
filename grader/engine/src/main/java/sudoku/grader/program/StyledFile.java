package sudoku.grader.program;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/**
 * A file as Checkstyle is to see it: named after its class, and in the folder of its package.
 *
 * @param origin the path of the submission's file that it was made from
 * @param originLines for code from a notebook, the line there of each line here, or 0 for a line of our own
 */
public record StyledFile(String path, String text, String origin, List<Integer> originLines) implements Serializable {
    public StyledFile {
        originLines = List.copyOf(originLines);
    }

    /** A remark on one of its lines, or with 0 on all of it, unless that line is not the student's. */
    public Optional<Remark> remarkOn(int line, String words) {
        if (originLines.isEmpty() || line == 0) {
            return Optional.of(new Remark(origin, line, words));
        }
        int originLine = line <= originLines.size() ? originLines.get(line - 1) : 0;
        return originLine > 0 ? Optional.of(new Remark(origin, originLine, words)) : Optional.empty();
    }
}
