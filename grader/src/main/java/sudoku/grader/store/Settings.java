package sudoku.grader.store;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.grader.gradebook.MoodleWorksheet;
import sudoku.grader.gradebook.Roster;
import sudoku.grader.results.Language;
import sudoku.grader.submission.Site;

/**
 * The options that a folder of results remembers, so that grading again gives the same files.
 *
 * @param canvasTitle the assignment's title in Canvas, if it is not the assignment's own
 * @param fromCanvas whether any download came from Canvas
 * @param due when work was due, as {@link OffsetDateTime} writes it
 * @param sheets where the rosters and worksheets were, from the folder of results; they may lie among the submissions
 */
public record Settings(Optional<Roster> roster, Optional<MoodleWorksheet> worksheet, Optional<String> canvasTitle,
        boolean fromCanvas, Optional<String> due, Optional<Language> language, List<String> sheets) {
    static final Settings NONE = new Settings(Optional.empty(), Optional.empty(), Optional.empty(), false,
            Optional.empty(), Optional.empty(), List.of());

    /** These settings, with the remembered ones for any that were not given. */
    Settings over(Settings remembered) {
        return new Settings(roster.or(remembered::roster), worksheet.or(remembered::worksheet),
                canvasTitle.or(remembered::canvasTitle), fromCanvas || remembered.fromCanvas, due.or(remembered::due),
                language.or(remembered::language),
                Stream.concat(sheets.stream(), remembered.sheets.stream()).distinct().toList());
    }

    /** These settings, for a class that has a download from this site. */
    public Settings withDownloadFrom(Site site) {
        return new Settings(roster, worksheet, canvasTitle, fromCanvas || site == Site.CANVAS, due, language, sheets);
    }

    /** Who should be in the class: those on the roster, or else those on the worksheet. */
    public Optional<Roster> classList() {
        return roster.or(() -> worksheet.map(MoodleWorksheet::roster));
    }

    /** Whether the results include {@code canvas.csv}. */
    public boolean needsCanvasFile() {
        return fromCanvas || canvasTitle.isPresent() || roster.filter(Roster::canvasIds).isPresent();
    }

    /** The language of the summary table. */
    public Language summaryLanguage() {
        return language.orElse(Language.EN);
    }
}
