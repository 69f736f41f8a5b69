package sudoku.classroom.record;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import sudoku.common.errors.BadInputException;
import sudoku.common.errors.GraderFault;
import sudoku.grader.submission.Student;

/** The record of one class on one assignment. Each of its parts is a view of a few tables. */
public final class ClassRecord implements AutoCloseable {
    /** The format of a results folder. Format 1 had no record. */
    public static final int FORMAT = 2;

    private Database database;

    private ClassRecord(Database database) {
        this.database = database;
    }

    /** Makes an empty record in a file that is not there yet. */
    public static ClassRecord create(Path file) {
        Database database = new Database(file);
        String schema = Uncheck.get(
                () -> IOUtils.toString(ClassRecord.class.getResource("schema.sql"), StandardCharsets.UTF_8));
        database.run("BEGIN; " + schema + "PRAGMA user_version = " + FORMAT + "; COMMIT");
        return new ClassRecord(database);
    }

    /** Opens a record. One that is damaged, or of a later format, is refused. */
    public static ClassRecord open(Path file) {
        Database database = new Database(file);
        try {
            long format = database.number("PRAGMA user_version");
            if (format > FORMAT) {
                throw new BadInputException(file + " was written by a later version of the kit. Use that one.");
            } else if (format != FORMAT) {
                throw database.damaged();
            }
            return new ClassRecord(database);
        } catch (BadInputException | GraderFault e) {
            database.close();
            throw e;
        }
    }

    /** Closes its file, and from now on uses this one, which must be a copy. */
    public void continueIn(Path file) {
        database.close();
        database = new Database(file);
    }

    /** From now until {@link #commit}, nothing that is added is kept if the run stops. */
    public void begin() {
        database.run("BEGIN");
    }

    /** Keeps all that was added since {@link #begin}. */
    public void commit() {
        database.run("COMMIT");
    }

    /** The runs that have changed it. */
    public RunLog runs() {
        return new RunLog(database);
    }

    /** The options and the files that it remembers. */
    public Settings settings() {
        return new Settings(database);
    }

    /** Each version of the assignment that the class has been graded by. */
    public AssignmentCopies assignments() {
        return new AssignmentCopies(database);
    }

    /** All that was handed in. */
    public UploadLog uploads() {
        return new UploadLog(database);
    }

    /** What is known of each upload besides its files. */
    public UploadNotes uploadNotes() {
        return new UploadNotes(database);
    }

    /** The grades that were made, decided and sent. */
    public GradeLog gradeLog() {
        return new GradeLog(database);
    }

    /** Who is in the class now. */
    public ClassMembers members() {
        return ClassMembers.of(uploads(), settings().classList());
    }

    /** All that it has on one member of the class. */
    public StudentRecord of(Student student, ClassMembers members) {
        String id = student.id();
        long uploadId = members.uploadIdOf(id);
        UploadNotes notes = uploadNotes();
        return new StudentRecord(student, members.uploadOf(id), uploads().lastBatchOf(id),
                notes.statusOf(id, uploadId), notes.doubtsOn(uploadId), notes.entriesOf(id),
                notes.acceptedFor(id, uploadId), gradeLog().sentTo(id));
    }

    @Override
    public void close() {
        database.close();
    }
}
