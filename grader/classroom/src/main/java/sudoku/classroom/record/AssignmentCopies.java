package sudoku.classroom.record;

import java.io.IOException;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.Bundle;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.loading.AssignmentFiles;

/** Each version of the assignment that a class has been graded by, as all the files that grading takes. */
public final class AssignmentCopies {
    private final Database database;

    AssignmentCopies(Database database) {
        this.database = database;
    }

    /** Keeps a copy, and gives the fingerprint by which to get it back. */
    public String add(Bundle files) {
        String copy = fingerprintOf(files);
        files.files().forEach((path, bytes) -> database.update(
                "INSERT OR IGNORE INTO assignment_file VALUES (?, ?, ?)", copy, path, database.store(bytes)));
        return copy;
    }

    /** The fingerprint that a copy of these files has. */
    public static String fingerprintOf(Bundle files) {
        Fingerprint whole = new Fingerprint();
        files.files().forEach((path, bytes) -> whole.add(path).add(bytes));
        return whole.toString();
    }

    /** All that it takes to grade by an assignment: its folder, or a lesson's notebook. */
    public static Bundle filesOf(Assignment assignment) {
        try {
            if (assignment.lessonFile().isPresent()) {
                return new Bundle().add(assignment.name() + ".ipynb", assignment.lessonFile().get().path());
            }
            return new Bundle().add(assignment.name(),
                    AssignmentFiles.forGrading(assignment).addIfPresent("solution", assignment.folder().solution()));
        } catch (IOException e) {
            throw new BadInputException("Cannot read the assignment", e);
        }
    }

    /** The files of a copy. */
    public Bundle filesOf(String copy) {
        Bundle files = new Bundle();
        database.query("SELECT path, content FROM assignment_file WHERE copy = ?",
                row -> files.add(row.getString("path"), database.load(row.getString("content"))), copy);
        return files;
    }
}
