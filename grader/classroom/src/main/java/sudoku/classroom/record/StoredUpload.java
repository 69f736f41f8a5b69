package sudoku.classroom.record;

import java.util.List;
import sudoku.cells.code.SourceFile;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.submission.Student;

/**
 * One upload in the record, without its code.
 *
 * @param attempt the number of this handing in, which nobody else's has. If the same upload is read again and more is
 *        known of it, the new row keeps the number. Marks, adjustments and lateness belong to an attempt.
 * @param code a fingerprint of its code, whatever the files are called
 * @param work the fingerprint by which to load its sources
 */
public record StoredUpload(Student student, long attempt, Origin origin, String code, String work) {
    /** The attempt of someone who has handed in nothing. */
    public static final long NO_ATTEMPT = 0;

    private static final String NO_CODE = codeOf(List.of());

    /** The fingerprint of these sources' code. */
    public static String codeOf(List<SourceFile> sources) {
        Fingerprint fingerprint = new Fingerprint();
        sources.stream().map(SourceFile::text).sorted().forEach(fingerprint::add);
        return fingerprint.toString();
    }

    /** Whether it has anything to compile. */
    public boolean hasCode() {
        return !code.equals(NO_CODE);
    }
}
