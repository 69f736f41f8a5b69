package sudoku.classroom.record;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.Bundle;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.loading.AssignmentFiles;

/** Each version of the assignment that a class has been graded by, as all the files that grading takes. */
public final class AssignmentCopies {
    private final Database database;

    private record FileRow(String path, String contentFingerprint) { }

    AssignmentCopies(Database database) {
        this.database = database;
    }

    /** Keeps a copy, and gives the fingerprint by which to get it back. */
    public String add(Bundle bundle) {
        String fingerprint = fingerprintOf(bundle);
        for (Map.Entry<String, byte[]> file : bundle.files().entrySet()) {
            String content = database.store(file.getValue());
            database.update("INSERT OR IGNORE INTO assignment_file VALUES (?, ?, ?)", fingerprint, file.getKey(),
                    content);
        }
        return fingerprint;
    }

    /** The fingerprint that a copy of these files has. */
    public static String fingerprintOf(Bundle bundle) {
        Fingerprint fingerprint = new Fingerprint();
        for (Map.Entry<String, byte[]> file : bundle.files().entrySet()) {
            fingerprint.add(file.getKey()).add(file.getValue());
        }
        return fingerprint.toString();
    }

    /** All that it takes to grade by an assignment: its folder, or a lesson's notebook. */
    public static Bundle filesOf(Assignment assignment) {
        try {
            if (assignment.lessonFile().isPresent()) {
                return new Bundle().add(assignment.name() + ".ipynb", assignment.lessonFile().get().path());
            }
            Path solution = assignment.folder().solution();
            Bundle files = AssignmentFiles.forGrading(assignment).addIfPresent("solution", solution);
            return new Bundle().add(assignment.name(), files);
        } catch (IOException e) {
            throw new BadInputException("Cannot read the assignment", e);
        }
    }

    /** The files of the copy that has this fingerprint. */
    public Bundle load(String fingerprint) {
        List<FileRow> rows = database.query("SELECT path, content FROM assignment_file WHERE copy = ?",
                row -> new FileRow(row.getString("path"), row.getString("content")), fingerprint);
        Bundle files = new Bundle();
        for (FileRow row : rows) {
            files.add(row.path(), database.load(row.contentFingerprint()));
        }
        return files;
    }
}
