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
public final class Outcomes {
    private static final String LAST_LIVE_RUN = "SELECT max(id) FROM live";

    private final Database database;

    Outcomes(Database database) {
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
    public void addSent(String student, long attempt, String grade, String comment) {
        database.insert("sent", database.thisRun(), student, attempt, grade, comment);
    }

    /** Notes a grade that was written before there was a record, and so before any export in it. */
    public void addSentEarlier(String student, String grade, String comment) {
        database.insert("sent", 0, student, StoredUpload.NO_ATTEMPT, grade, comment);
    }

    /** Whether any grade has been written for the course site since this run. */
    public boolean hasSentSince(long run) {
        return database.number("SELECT count(*) FROM sent WHERE run >= ?", run) > 0;
    }

    List<SentGrade> sentTo(String student) {
        return database.query("SELECT * FROM sent WHERE student = ? ORDER BY rowid", row -> new SentGrade(
                row.getLong("run"), row.getLong("attempt"), row.getString("grade"), row.getString("comment")), student);
    }

    /** Forgets what was decided, to make way for what is decided now. */
    public void clearStandings() {
        database.run("DELETE FROM standing; DELETE FROM held");
    }

    /** Notes what has been decided for one student, and the flags that hold their score. */
    public void add(Standing standing, List<Flag> holds) {
        Student student = standing.student();
        database.insert("standing", database.number(LAST_LIVE_RUN), student.id(), student.name(), standing.email(),
                standing.page(), standing.attempt(), standing.batch(), standing.state().name(), standing.score(),
                standing.counted(), standing.maximum(), standing.pending());
        holds.forEach(flag -> database.insert("held", student.id(), flag.kind().name(), flag.text()));
        setEarned(standing.attempt(), Points.outOf(standing.score(), standing.maximum()));
    }

    /** What the last run to finish decided, by each student's id. This is what the instructor has seen. */
    public SortedMap<String, Standing> standings() {
        SortedMap<String, Standing> standings = new TreeMap<>();
        for (Standing standing : database.query("SELECT * FROM standing", Outcomes::standingIn)) {
            standings.put(standing.student().id(), standing);
        }
        return standings;
    }

    /** Whether the standings follow from all that counts now. They do not if the last run was cut short. */
    public boolean areUpToDate() {
        return database.number("SELECT max(run) FROM standing") == database.number(LAST_LIVE_RUN);
    }

    /** The flags that held a student's score in those standings. */
    public List<Flag> holdsOn(String student) {
        return database.query("SELECT * FROM held WHERE student = ?", Annotations::flagIn, student);
    }

    /** What an attempt scored when it last counted, such as {@code 80 of 100}. */
    public Optional<String> earnedBy(long attempt) {
        return database.first("SELECT score FROM earned WHERE attempt = ?", row -> row.getString(1), attempt);
    }

    /** Notes what an attempt scores. */
    public void setEarned(long attempt, String score) {
        database.update("INSERT OR REPLACE INTO earned VALUES (?, ?)", attempt, score);
    }

    private static Standing standingIn(ResultSet row) throws SQLException {
        return new Standing(new Student(row.getString("student")).called(row.getString("name")),
                row.getString("email"), row.getString("page"), row.getLong("attempt"), row.getLong("batch"),
                Standing.State.valueOf(row.getString("state")), row.getDouble("score"), row.getDouble("counted"),
                row.getDouble("maximum"), row.getString("pending"));
    }
}
