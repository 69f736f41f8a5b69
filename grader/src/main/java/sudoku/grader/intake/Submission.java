package sudoku.grader.intake;

import java.util.List;
import java.util.Optional;

/**
 * What one student handed in.
 *
 * @param defect why there is nothing to compile, if so
 */
public record Submission(String student, List<SourceFile> sources, Optional<String> defect) {
    public Submission {
        sources = List.copyOf(sources);
    }

    /** A submission of these sources. */
    public static Submission of(String student, List<SourceFile> sources) {
        return new Submission(student, sources, Optional.empty());
    }

    static Submission unusable(String student, String defect) {
        return new Submission(student, List.of(), Optional.of(defect));
    }
}
