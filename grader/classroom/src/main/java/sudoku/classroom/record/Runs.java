package sudoku.classroom.record;

import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** The runs that have changed a record. */
public final class Runs {
    private static final List<String> TABLES_OF_A_RUN =
            List.of("setting", "upload", "other_file", "removal", "doubt", "report", "entry", "acceptance");

    private final Database database;

    /** What a run was of. The record stores the names of these constants. */
    public enum Kind { EXAMPLE, REAL, MIGRATION }

    /**
     * One run.
     *
     * @param token a random name, which no other copy of the record has for another run
     * @param summary when it was and what it changed, in words
     */
    public record Run(long id, String token, Kind kind, String summary) { }

    Runs(Database database) {
        this.database = database;
    }

    /** Starts a run. Whatever is added from now on is its. */
    public void start(Kind kind) {
        database.update("INSERT INTO run (token, started, kind) VALUES (?, ?, ?)", UUID.randomUUID().toString(),
                LocalDateTime.now().truncatedTo(ChronoUnit.SECONDS).toString().replace('T', ' '), kind.name());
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

    /** The last run that counts. */
    public Optional<Run> last() {
        return database.first("SELECT * FROM run WHERE id IN live ORDER BY id DESC",
                row -> new Run(row.getLong("id"), row.getString("token"), Kind.valueOf(row.getString("kind")),
                        row.getString("started") + " (" + row.getString("summary") + ")"));
    }

    /** Takes a run back. Its rows stay, and no longer count. It gets a new token, as any change of the record does. */
    public Run undo(Run run) {
        String token = UUID.randomUUID().toString();
        database.update("UPDATE run SET undone = 1, token = ? WHERE id = ?", token, run.id());
        return new Run(run.id(), token, run.kind(), run.summary() + ", which was taken back");
    }

    /** Whether the class is a real one, as opposed to none or the example class. */
    public boolean hasRealClass() {
        return last().filter(run -> run.kind() != Kind.EXAMPLE).isPresent();
    }

    /** The token of each run, even of those that were taken back. */
    public Set<String> tokens() {
        return Set.copyOf(database.query("SELECT token FROM run", row -> row.getString(1)));
    }
}
