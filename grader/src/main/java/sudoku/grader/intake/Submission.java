package sudoku.grader.intake;

import java.util.List;
import java.util.Optional;

/**
 * What one student handed in, mended and ready to compile.
 *
 * @param repairs what was mended, for the student
 * @param doubts any toss-up that was settled, for the instructor
 * @param defect why there is nothing to compile, if so
 */
public record Submission(Student student, List<SourceFile> sources, List<String> repairs, List<String> doubts,
        Optional<String> defect) {
    public Submission {
        sources = List.copyOf(sources);
        repairs = List.copyOf(repairs);
        doubts = List.copyOf(doubts);
    }

    /** A submission of these sources, as they are. */
    public static Submission of(String student, List<SourceFile> sources) {
        return new Submission(new Student(student), sources, List.of(), List.of(), Optional.empty());
    }

    /** One that has nothing to compile, and says why. */
    static Submission unusable(Student student, String defect) {
        return new Submission(student, List.of(), List.of(), List.of(), Optional.of(defect));
    }
}
