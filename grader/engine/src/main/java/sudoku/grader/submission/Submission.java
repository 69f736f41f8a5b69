package sudoku.grader.submission;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.cells.code.SourceFile;
import sudoku.grader.grade.Flag;

/**
 * What one student handed in, mended and ready to compile.
 *
 * @param repairs what was mended, for the student
 * @param doubts reasons for the instructor to look at the upload
 * @param defect why there is nothing to compile, if so
 * @param encodings what its sources were read as, where that is not UTF-8
 */
public record Submission(Student student, List<SourceFile> sources, List<String> repairs, List<Flag> doubts,
        Optional<String> defect, List<String> encodings) {
    /** What {@link #encodings} has for a source whose encoding could not be told. */
    public static final String UNKNOWN_ENCODING = "an unknown encoding";

    public Submission {
        sources = List.copyOf(sources);
        repairs = List.copyOf(repairs);
        doubts = List.copyOf(doubts);
        encodings = List.copyOf(encodings);
    }

    /** A submission whose sources were all read as UTF-8. */
    public Submission(Student student, List<SourceFile> sources, List<String> repairs, List<Flag> doubts,
            Optional<String> defect) {
        this(student, sources, repairs, doubts, defect, List.of());
    }

    /** A submission of these sources, as they are. */
    public static Submission of(String student, List<SourceFile> sources) {
        return new Submission(new Student(student), sources, List.of(), List.of(), Optional.empty());
    }

    /** The submission of someone who is on the roster and handed in nothing. */
    public static Submission missing(Student student) {
        return new Submission(student, List.of(), List.of(), List.of(), Optional.of("Nothing was handed in."));
    }

    /** An upload that has nothing to compile. The student is told why, and the instructor is asked to look. */
    public static Submission unusable(Student student, String defect) {
        return new Submission(student, List.of(), List.of(), List.of(Flag.Kind.NOT_RUN.because(defect)),
                Optional.of(defect));
    }

    /** The same work, with more known of whose it is. */
    public Submission by(Student sameStudent) {
        return new Submission(sameStudent, sources, repairs, doubts, defect, encodings);
    }

    /** The same work, with more reasons for the instructor to look at it. */
    public Submission withDoubts(List<Flag> more) {
        Set<Flag> all = new LinkedHashSet<>(doubts);
        all.addAll(more);
        return new Submission(student, sources, repairs, List.copyOf(all), defect, encodings);
    }
}
