package sudoku.classroom.record;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** The runs that have changed a record. */
public final class RunLog {
    private static final List<String> TABLES_OF_A_RUN =
            List.of("setting", "upload", "other_file", "removal", "doubt", "report", "entry", "acceptance");

    private final Database database;

    /** What a run was of. The record stores the names of these constants. */
    public enum Kind { EXAMPLE, REAL, MIGRATION }

    /**
     * One run.
     *
     * @param token a random name. Unlike the id, it tells runs apart even in two copies of a record.
     * @param summary when it was and what it changed, in words
     */
    public record Run(long id, String token, Kind kind, String summary) { }

    RunLog(Database database) {
        this.database = database;
    }

    /** Starts a run. The rows that are added from now on belong to it. */
    public void start(Kind kind) {
        String token = UUID.randomUUID().toString();
        String started = LocalDateTime.now().truncatedTo(ChronoUnit.SECONDS).toString().replace('T', ' ');
        database.update("INSERT INTO run (token, started, kind) VALUES (?, ?, ?)", token, started, kind.name());
    }

    /** Ends the run that was started. If it added nothing it is forgotten, and otherwise it is returned. */
    public Optional<Run> finish(String summary) {
        long run = database.thisRun();
        for (String table : TABLES_OF_A_RUN) {
            if (database.number("SELECT count(*) FROM " + table + " WHERE run = ?", run) > 0) {
                database.update("UPDATE run SET summary = ? WHERE id = ?", summary, run);
                return last();
            }
        }
        database.update("DELETE FROM run WHERE id = ?", run);
        return Optional.empty();
    }

    /** The last run that has not been undone. */
    public Optional<Run> last() {
        return database.first("SELECT * FROM run WHERE id IN live ORDER BY id DESC", RunLog::runIn);
    }

    /** Takes a run back. Its rows stay, and no longer count. It gets a new token, as any change of the record does. */
    public Run undo(Run run) {
        String token = UUID.randomUUID().toString();
        database.update("UPDATE run SET undone = 1, token = ? WHERE id = ?", token, run.id());
        return new Run(run.id(), token, run.kind(), run.summary() + ", which was taken back");
    }

    /** Whether the class is a real one, as opposed to none or the example class. */
    public boolean hasRealClass() {
        Optional<Run> last = last();
        return last.isPresent() && last.get().kind() != Kind.EXAMPLE;
    }

    /** The token of each run, even of those that were taken back. */
    public Set<String> tokens() {
        return Set.copyOf(database.query("SELECT token FROM run", row -> row.getString(1)));
    }

    private static Run runIn(ResultSet row) throws SQLException {
        String summary = row.getString("started") + " (" + row.getString("summary") + ")";
        return new Run(row.getLong("id"), row.getString("token"), Kind.valueOf(row.getString("kind")), summary);
    }
}
