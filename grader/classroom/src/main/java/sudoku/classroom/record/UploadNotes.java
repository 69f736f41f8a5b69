package sudoku.classroom.record;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.classroom.sites.UploadStatus;
import sudoku.grader.grade.Flag;
import sudoku.grader.results.Lateness;

/** What a record knows of each upload besides its files: from the course site, and from the instructor. */
public final class UploadNotes {
    private final Database database;

    private record EntryRow(String text, EnteredFor work) { }

    UploadNotes(Database database) {
        this.database = database;
    }

    /** Notes a reason to think that another upload should count in place of this one. */
    public void addDoubt(long uploadId, String text) {
        if (!doubtsOn(uploadId).contains(text)) {
            database.insert("doubt", database.thisRun(), uploadId, text);
        }
    }

    /** The reasons to think that another upload should count in place of this one. */
    public List<String> doubtsOn(long uploadId) {
        return database.query("SELECT text FROM doubt WHERE attempt = ? AND run IN live", row -> row.getString(1),
                uploadId);
    }

    /** Notes what an export says of an upload. */
    public void addStatus(String student, long uploadId, UploadStatus status) {
        if (statusOf(student, uploadId).equals(Optional.of(status))) {
            return;
        }
        Lateness lateness = status.lateness();
        Long secondsLate = lateness.by().map(Duration::toSeconds).orElse(null);
        database.insert("report", database.thisRun(), student, uploadId, secondsLate, lateness.reported(),
                status.time(), status.isDraft());
    }

    /** The last that an export said of an upload. */
    public Optional<UploadStatus> statusOf(String student, long uploadId) {
        return database.first("SELECT * FROM report WHERE student = ? AND attempt = ? AND run IN live"
                + " ORDER BY rowid DESC", UploadNotes::statusIn, student, uploadId);
    }

    /** All that exports have said of a student's other uploads. */
    public List<UploadStatus> statusesOfOtherUploads(String student, long uploadId) {
        return database.query("SELECT * FROM report WHERE student = ? AND attempt <> ? AND run IN live",
                UploadNotes::statusIn, student, uploadId);
    }

    /**
     * Notes which work an entry, such as a mark or an adjustment, was made for, and says whether the entry is new.
     * Undoing a run leaves the instructor's sheets as they are, so an entry that an undone run saw stays with the work
     * that it was for then.
     */
    public boolean addEntry(String student, String text, EnteredFor work) {
        String countKnown = "SELECT count(*) FROM entry WHERE student = ? AND text = ? AND run IN live";
        if (database.number(countKnown, student, text) > 0) {
            return false;
        }
        EnteredFor first = entriesOf(student).getOrDefault(text, work);
        database.insert("entry", database.thisRun(), student, text, first.uploadId(), first.batch(), first.maximum());
        return true;
    }

    /** What each entry on a student was made for, by its text. */
    public Map<String, EnteredFor> entriesOf(String student) {
        Map<String, EnteredFor> entries = new HashMap<>();
        for (EntryRow row : database.query("SELECT * FROM entry WHERE student = ?", UploadNotes::entryIn, student)) {
            entries.put(row.text(), row.work());
        }
        return entries;
    }

    /** Notes that a flag on an upload is to hold its score no longer. */
    public void accept(String student, long uploadId, Flag flag) {
        if (!acceptedFor(student, uploadId).contains(flag)) {
            database.insert("acceptance", database.thisRun(), student, uploadId, flag.kind().name(), flag.text());
        }
    }

    List<Flag> acceptedFor(String student, long uploadId) {
        return database.query("SELECT * FROM acceptance WHERE student = ? AND attempt = ? AND run IN live",
                UploadNotes::flagIn, student, uploadId);
    }

    static Flag flagIn(ResultSet row) throws SQLException {
        return Flag.Kind.valueOf(row.getString("kind")).because(row.getString("text"));
    }

    private static UploadStatus statusIn(ResultSet row) throws SQLException {
        Lateness lateness = row.getBoolean("late") ? Lateness.REPORTED : Lateness.UNKNOWN;
        if (row.getObject("seconds_late") != null) {
            lateness = Lateness.of(Duration.ofSeconds(row.getLong("seconds_late")));
        }
        return new UploadStatus(lateness, row.getString("time"), row.getBoolean("draft"));
    }

    private static EntryRow entryIn(ResultSet row) throws SQLException {
        EnteredFor work = new EnteredFor(row.getLong("attempt"), row.getLong("batch"), row.getDouble("maximum"));
        return new EntryRow(row.getString("text"), work);
    }
}
