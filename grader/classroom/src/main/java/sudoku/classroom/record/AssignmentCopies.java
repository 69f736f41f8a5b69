package sudoku.classroom.record;

import sudoku.grader.handout.Bundle;
import sudoku.grader.jvm.Fingerprint;

/** Each version of the assignment that a class has been graded by, as all the files that grading takes. */
public final class AssignmentCopies {
    private final Database database;

    AssignmentCopies(Database database) {
        this.database = database;
    }

    /** Keeps a copy, and gives the fingerprint by which to get it back. */
    public String add(Bundle files) {
        Fingerprint whole = new Fingerprint();
        files.files().forEach((path, bytes) -> whole.add(path).add(bytes));
        String copy = whole.toString();
        files.files().forEach((path, bytes) -> database.update(
                "INSERT OR IGNORE INTO assignment_file VALUES (?, ?, ?)", copy, path, database.store(bytes)));
        return copy;
    }

    /** The files of a copy. */
    public Bundle filesOf(String copy) {
        Bundle files = new Bundle();
        database.query("SELECT path, content FROM assignment_file WHERE copy = ?",
                row -> files.add(row.getString("path"), database.load(row.getString("content"))), copy);
        return files;
    }
}
