package sudoku.grader.store;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.gradebook.MoodleWorksheet;
import sudoku.grader.gradebook.Roster;
import sudoku.grader.gradebook.Teams;
import sudoku.grader.results.Language;
import sudoku.grader.submission.Site;

/**
 * The options that a folder of results remembers, so that grading again gives the same files.
 *
 * @param column the assignment's title in the course site's gradebook, if it is not the assignment's own
 * @param sites those that any download came from
 * @param due when work was due, as {@link OffsetDateTime} writes it
 * @param scaleStarts the percentage at which each word of Moodle's scale begins, but for the lowest
 * @param sheets where the rosters and worksheets were, from the folder of results; they may lie among the submissions
 */
public record Settings(Optional<Roster> roster, Optional<MoodleWorksheet> worksheet, Optional<Teams> teams,
        Optional<String> column, Set<Site> sites, Optional<String> due, List<Double> scaleStarts,
        Optional<Language> language, List<String> sheets) {
    /** No options at all. */
    public static final Settings NONE = new Settings(Optional.empty(), Optional.empty(), Optional.empty(),
            Optional.empty(), Set.of(), Optional.empty(), List.of(), Optional.empty(), List.of());

    /** These settings, with the remembered ones for any that were not given. */
    public Settings over(Settings remembered) {
        return new Settings(roster.or(remembered::roster), worksheet.or(remembered::worksheet),
                teams.or(remembered::teams), column.or(remembered::column),
                Stream.concat(sites.stream(), remembered.sites.stream()).collect(Collectors.toCollection(TreeSet::new)),
                due.or(remembered::due), scaleStarts.isEmpty() ? remembered.scaleStarts : scaleStarts,
                language.or(remembered::language),
                Stream.concat(sheets.stream(), remembered.sheets.stream()).distinct().toList());
    }

    /** These settings, for a class that has a download from this site, and these teams if it has any. */
    public Settings withDownloadFrom(Site site, Teams found) {
        return new Settings(roster, worksheet, found.isEmpty() ? teams : Optional.of(found), column, Set.of(site), due,
                scaleStarts, language, sheets);
    }

    /** Who should be in the class: those on the roster, or else those on the worksheet. */
    public Optional<Roster> classList() {
        return roster.or(() -> worksheet.map(MoodleWorksheet::roster));
    }

    /** The sites whose gradebooks are to get a file to import. Moodle is not among them: it takes its worksheet. */
    public List<Site> gradebooks() {
        Site exporter = roster.map(Roster::site).orElse(Site.PLAIN);
        List<Site> used = Stream.of(Site.CANVAS, Site.BLACKBOARD, Site.BRIGHTSPACE)
                .filter(site -> sites.contains(site) || site == exporter).toList();
        return used.isEmpty() && column.isPresent() ? List.of(Site.CANVAS) : used;
    }

    /** Whether the course site says of each of its uploads whether it was late. */
    public boolean tellLateness() {
        return sites.contains(Site.CANVAS) || due.isPresent() && sites.stream().anyMatch(Site::givesTimes)
                || worksheet.filter(MoodleWorksheet::tellsLateness).isPresent();
    }

    /** The language of the summary table. */
    public Language summaryLanguage() {
        return language.orElse(Language.EN);
    }
}
