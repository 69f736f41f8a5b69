package sudoku.classroom.record;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.classroom.sites.UploadReport;
import sudoku.grader.grade.Flag;
import sudoku.grader.results.Lateness;

/** What a record knows of each attempt besides its files: from the course site, and from the instructor. */
public final class Annotations {
    private final Database database;

    Annotations(Database database) {
        this.database = database;
    }

    /** Notes a reason to think that another upload should count in place of this attempt. */
    public void addDoubt(long attempt, String text) {
        if (!doubtsOn(attempt).contains(text)) {
            database.insert("doubt", database.thisRun(), attempt, text);
        }
    }

    /** Those reasons. */
    public List<String> doubtsOn(long attempt) {
        return database.query("SELECT text FROM doubt WHERE attempt = ? AND run IN live", row -> row.getString(1),
                attempt);
    }

    /** Notes what an export says of an attempt. */
    public void addReport(String student, long attempt, UploadReport report) {
        if (!reportOn(student, attempt).equals(Optional.of(report))) {
            Lateness lateness = report.lateness();
            database.insert("report", database.thisRun(), student, attempt,
                    lateness.by().map(Duration::toSeconds).orElse(null), lateness.reported(), report.time(),
                    report.isDraft());
        }
    }

    /** The last that an export said of an attempt. */
    public Optional<UploadReport> reportOn(String student, long attempt) {
        return database.first("SELECT * FROM report WHERE student = ? AND attempt = ? AND run IN live"
                + " ORDER BY rowid DESC", Annotations::reportIn, student, attempt);
    }

    /** All that exports have said of a student's other attempts. */
    public List<UploadReport> reportsOnOthers(String student, long attempt) {
        return database.query("SELECT * FROM report WHERE student = ? AND attempt <> ? AND run IN live",
                Annotations::reportIn, student, attempt);
    }

    /**
     * Notes what an entry was made for, and says whether it is new. An entry that a run saw before it was taken back
     * keeps the target that it had then, since the instructor's sheet is not taken back.
     */
    public boolean addEntry(String student, String text, EntryTarget target) {
        String known = "SELECT count(*) FROM entry WHERE student = ? AND text = ? AND run IN live";
        if (database.number(known, student, text) > 0) {
            return false;
        }
        EntryTarget first = entriesOf(student).getOrDefault(text, target);
        database.insert("entry", database.thisRun(), student, text, first.attempt(), first.batch(), first.maximum());
        return true;
    }

    /** What each entry on a student was made for, by its text. */
    public Map<String, EntryTarget> entriesOf(String student) {
        Map<String, EntryTarget> targets = new HashMap<>();
        database.query("SELECT * FROM entry WHERE student = ?", row -> targets.put(row.getString("text"),
                new EntryTarget(row.getLong("attempt"), row.getLong("batch"), row.getDouble("maximum"))), student);
        return targets;
    }

    /** Notes that a flag on an attempt is to hold its score no longer. */
    public void accept(String student, long attempt, Flag flag) {
        if (!acceptedFor(student, attempt).contains(flag)) {
            database.insert("acceptance", database.thisRun(), student, attempt, flag.kind().name(), flag.text());
        }
    }

    List<Flag> acceptedFor(String student, long attempt) {
        return database.query("SELECT * FROM acceptance WHERE student = ? AND attempt = ? AND run IN live",
                Annotations::flagIn, student, attempt);
    }

    static Flag flagIn(ResultSet row) throws SQLException {
        return Flag.Kind.valueOf(row.getString("kind")).because(row.getString("text"));
    }

    private static UploadReport reportIn(ResultSet row) throws SQLException {
        Lateness lateness = row.getBoolean("late") ? Lateness.REPORTED : Lateness.UNKNOWN;
        if (row.getObject("seconds_late") != null) {
            lateness = Lateness.of(Duration.ofSeconds(row.getLong("seconds_late")));
        }
        return new UploadReport(lateness, row.getString("time"), row.getBoolean("draft"));
    }
}
