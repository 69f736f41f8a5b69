package sudoku.classroom.receive;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.grader.results.Language;

/**
 * The options of a run that a results folder remembers.
 *
 * @param roster the instructor's own list, or a site's export
 * @param column the assignment's title in that export
 * @param scaleStarts the percentage at which each word of a scale begins, but for the lowest
 */
public record SiteOptions(Optional<Path> roster, Optional<Path> worksheet, Optional<Path> teams,
        Optional<String> column, Optional<OffsetDateTime> due, List<Double> scaleStarts, Optional<Language> language) {
    /** The files that it names. */
    List<Path> files() {
        List<Path> files = new ArrayList<>();
        roster.ifPresent(files::add);
        worksheet.ifPresent(files::add);
        teams.ifPresent(files::add);
        return files;
    }

    boolean hasAnyForTheClass() {
        return !files().isEmpty() || column.isPresent() || due.isPresent() || !scaleStarts.isEmpty();
    }
}
