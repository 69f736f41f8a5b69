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
        return originLines.stream().skip(line - 1L).limit(1).filter(own -> own > 0).findFirst()
                .map(own -> new Remark(origin, own, words));
    }
}
