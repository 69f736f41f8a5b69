package sudoku.classroom.record;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.submission.Student;

/** The grades that a record has made, decided and sent. Undoing a run takes none of them back. */
public final class GradeLog {
    private static final String LAST_LIVE_RUN = "SELECT max(id) FROM live";

    private static final long BEFORE_THE_FIRST_RUN = 0;

    private final Database database;

    GradeLog(Database database) {
        this.database = database;
    }

    /** The grade that was saved under the fingerprint of all that it depends on. */
    public Optional<Grade> savedGrade(String key) {
        return database.first("SELECT json FROM grade WHERE key = ?", row -> row.getString(1), key)
                .map(json -> database.fromJson(json, Grade.class));
    }

    /** Keeps a grade, so that no later run need make it again. */
    public void save(String key, Grade grade) {
        database.update("INSERT OR REPLACE INTO grade VALUES (?, ?)", key, Database.toJson(grade));
    }

    /** Notes a grade that is about to be written for the course site. */
    public void addSent(String student, long uploadId, String grade, String comment) {
        database.insert("sent", database.thisRun(), student, uploadId, grade, comment);
    }

    /** Notes a grade that was written before there was a record, and so before any export in it. */
    public void addSentEarlier(String student, String grade, String comment) {
        database.insert("sent", BEFORE_THE_FIRST_RUN, student, StoredUpload.NO_UPLOAD, grade, comment);
    }

    /** Whether any grade has been written for the course site since this run. */
    public boolean hasSentSince(long run) {
        return database.number("SELECT count(*) FROM sent WHERE run >= ?", run) > 0;
    }

    /** Whether any grade has ever been written for the course site. */
    public boolean hasSentAny() {
        return hasSentSince(BEFORE_THE_FIRST_RUN);
    }

    List<SentGrade> sentTo(String student) {
        return database.query("SELECT * FROM sent WHERE student = ? ORDER BY rowid", GradeLog::sentGradeIn, student);
    }

    /** Forgets what was decided, to make way for what is decided now. */
    public void clearScores() {
        database.run("DELETE FROM standing; DELETE FROM held");
    }

    /** Notes what has been decided for one student, and the flags that hold their score. */
    public void add(SavedScore saved, List<Flag> holds) {
        Student student = saved.student();
        SavedScore.Score score = saved.score();
        database.insert("standing", database.number(LAST_LIVE_RUN), student.id(), student.name(), saved.email(),
                saved.page(), saved.uploadId(), saved.batch(), saved.state().name(), score.graded(), score.counted(),
                score.maximum(), saved.pending());
        for (Flag flag : holds) {
            database.insert("held", student.id(), flag.kind().name(), flag.text());
        }
        setEarned(saved.uploadId(), Points.outOf(score.graded(), score.maximum()));
    }

    /** What the last run to finish decided, by each student's id. This is what the instructor has seen. */
    public SortedMap<String, SavedScore> savedScores() {
        SortedMap<String, SavedScore> scores = new TreeMap<>();
        for (SavedScore saved : database.query("SELECT * FROM standing", GradeLog::scoreIn)) {
            scores.put(saved.student().id(), saved);
        }
        return scores;
    }

    /** Whether the saved scores follow from all that counts now. They do not if the last run was cut short. */
    public boolean scoresAreUpToDate() {
        return database.number("SELECT max(run) FROM standing") == database.number(LAST_LIVE_RUN);
    }

    /** The flags that hold a student's saved score. */
    public List<Flag> holdsOn(String student) {
        return database.query("SELECT * FROM held WHERE student = ?", UploadNotes::flagIn, student);
    }

    /** What an upload scored when it last counted, such as {@code 80 of 100}. */
    public Optional<String> earnedBy(long uploadId) {
        return database.first("SELECT score FROM earned WHERE attempt = ?", row -> row.getString(1), uploadId);
    }

    /** Notes what an upload scores. */
    public void setEarned(long uploadId, String score) {
        database.update("INSERT OR REPLACE INTO earned VALUES (?, ?)", uploadId, score);
    }

    private static SentGrade sentGradeIn(ResultSet row) throws SQLException {
        return new SentGrade(row.getLong("run"), row.getLong("attempt"), row.getString("grade"),
                row.getString("comment"));
    }

    private static SavedScore scoreIn(ResultSet row) throws SQLException {
        Student student = new Student(row.getString("student")).called(row.getString("name"));
        SavedScore.State state = SavedScore.State.valueOf(row.getString("state"));
        SavedScore.Score score =
                new SavedScore.Score(row.getDouble("score"), row.getDouble("counted"), row.getDouble("maximum"));
        return new SavedScore(student, row.getString("email"), row.getString("page"), row.getLong("attempt"),
                row.getLong("batch"), state, score, row.getString("pending"));
    }
}
