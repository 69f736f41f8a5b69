package sudoku.classroom.record;

import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import sudoku.cells.code.SourceFile;
import sudoku.grader.grade.Flag;
import sudoku.grader.submission.OtherFile;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/** All that a class has handed in, and who has been taken out of it. */
public final class UploadLog {
    private final Database database;

    /** A submission as it is stored, without its student, so that the members of a team share one copy. */
    private record StoredSubmission(List<SourceFile> sources, List<String> repairs, List<Flag> doubts,
            Optional<String> defect, List<String> encodings) { }

    /**
     * A report or another file that is for people to read.
     *
     * @param batch the files that came together have the same number, and later ones a higher
     * @param content the fingerprint by which to load it
     */
    public record StoredFile(long batch, String path, String content) { }

    /**
     * Someone who was taken out of the class.
     *
     * @param isDropped false if the id turned out to be a team's, or a site's own number for a student
     */
    public record Removal(Student student, boolean isDropped) { }

    UploadLog(Database database) {
        this.database = database;
    }

    /** Keeps a submission's sources, and gives the key by which to load them. */
    public String store(Submission submission) {
        StoredSubmission stored = new StoredSubmission(submission.sources(), submission.repairs(), submission.doubts(),
                submission.defect(), submission.encodings());
        return database.store(Database.toJson(stored).getBytes(StandardCharsets.UTF_8));
    }

    /** An upload's sources. */
    public Submission load(StoredUpload upload) {
        String json = new String(database.load(upload.contentKey()), StandardCharsets.UTF_8);
        StoredSubmission stored = database.fromJson(json, StoredSubmission.class);
        return new Submission(upload.student(), stored.sources(), stored.repairs(), stored.doubts(), stored.defect(),
                stored.encodings());
    }

    /** An id that no upload has yet. */
    public long newUploadId() {
        return database.number("SELECT max(attempt) FROM upload") + 1;
    }

    /** Adds an upload, which from now on is the one that counts for its student. */
    public void add(StoredUpload upload) {
        insert(upload, true);
    }

    /** Keeps an upload for the instructor to look at, without letting it count. */
    public void addWithoutCounting(StoredUpload upload) {
        insert(upload, false);
    }

    /** Whether the record has ever had this upload, even if it never counted. */
    public boolean has(StoredUpload upload) {
        return allOf(upload.student().id()).stream().anyMatch(known -> known.uploadId() == upload.uploadId());
    }

    /** The last upload that counts of each student who has one, even if they have been dropped. */
    public List<StoredUpload> latest() {
        return where("rowid IN (SELECT max(rowid) FROM upload WHERE counts AND run IN live GROUP BY student)");
    }

    /** The uploads of one student that count or have counted, from the first. */
    public List<StoredUpload> countedOf(String student) {
        return where("student = ? AND counts AND run IN live", student);
    }

    /** Every upload of one student, even those that never counted or were taken back, from the first. */
    public List<StoredUpload> allOf(String student) {
        return where("student = ?", student);
    }

    /** The ids of all who have ever handed anything in. The example class is left out once it has been replaced. */
    public List<String> everyone() {
        return database.query("SELECT DISTINCT student FROM upload WHERE run IN live"
                + " OR run IN (SELECT id FROM run WHERE kind <> 'EXAMPLE') ORDER BY student", row -> row.getString(1));
    }

    /** Takes a student out of the class, until a later run has an upload of theirs. */
    public void drop(Student student) {
        insert(new Removal(student, true));
    }

    /** Takes out someone who turned out to be no student, such as a team whose number was taken for a student's. */
    public void removeMistakenId(Student student) {
        insert(new Removal(student, false));
    }

    /** Those who are out of the class. */
    public List<Removal> removals() {
        String query = """
                SELECT * FROM removal WHERE run IN live AND NOT EXISTS (SELECT 1 FROM upload
                    WHERE upload.student = removal.student AND counts
                    AND upload.run IN live AND upload.run > removal.run)
                GROUP BY student""";
        return database.query(query, row -> new Removal(
                new Student(row.getString("student")).called(row.getString("name")), row.getBoolean("is_a_student")));
    }

    /** Adds a batch of a student's other files, unless they have handed in each of them before. */
    public void addFiles(String student, List<OtherFile> files) {
        List<String> contents = files.stream().map(file -> database.store(file.content())).toList();
        List<String> knownContents = filesOf(student).stream().map(StoredFile::content).toList();
        if (knownContents.containsAll(contents)) {
            return;
        }
        long batch = database.number("SELECT max(batch) FROM other_file WHERE student = ?", student) + 1;
        for (int index = 0; index < files.size(); index++) {
            database.insert("other_file", database.thisRun(), student, batch, files.get(index).path(),
                    contents.get(index));
        }
    }

    /** A student's other files, from the first batch. */
    public List<StoredFile> filesOf(String student) {
        return database.query("SELECT * FROM other_file WHERE student = ? AND run IN live ORDER BY rowid",
                row -> new StoredFile(row.getLong("batch"), row.getString("path"), row.getString("content")), student);
    }

    /** The number of a student's last batch of other files; 0 if they have none. */
    public long lastBatchOf(String student) {
        return database.number("SELECT max(batch) FROM other_file WHERE student = ? AND run IN live", student);
    }

    /** What is in one of those files. */
    public byte[] contentOf(StoredFile file) {
        return database.load(file.content());
    }

    private void insert(StoredUpload upload, boolean counts) {
        Student student = upload.student();
        boolean isLate = student.status() == Student.Status.LATE;
        database.insert("upload", database.thisRun(), student.id(), upload.uploadId(), counts, student.name(),
                student.team(), isLate, Database.toJson(upload.metadata()), upload.codeFingerprint(),
                upload.contentKey());
    }

    private void insert(Removal removal) {
        Student student = removal.student();
        database.insert("removal", database.thisRun(), student.id(), student.name(), removal.isDropped());
    }

    private List<StoredUpload> where(String condition, Object... values) {
        return database.query("SELECT * FROM upload WHERE " + condition + " ORDER BY rowid", this::uploadIn, values);
    }

    private StoredUpload uploadIn(ResultSet row) throws SQLException {
        Student.Status status = row.getBoolean("late") ? Student.Status.LATE : Student.Status.HANDED_IN;
        Student student = new Student(row.getString("student"), row.getString("name"), status, row.getString("team"));
        UploadMetadata metadata = database.fromJson(row.getString("origin"), UploadMetadata.class);
        return new StoredUpload(student, row.getLong("attempt"), metadata, row.getString("code"),
                row.getString("work"));
    }
}
