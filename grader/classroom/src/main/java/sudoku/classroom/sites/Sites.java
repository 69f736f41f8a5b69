package sudoku.classroom.sites;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sudoku.classroom.roster.RosterSheet;
import sudoku.common.files.TextDecoder;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.sheet.Sheet;

/** The course sites that the grader knows. */
public final class Sites {
    /**
     * The site whose export, a worksheet, is given by an option of its own. Its headings are translated, so they do not
     * always show whose export it is.
     */
    public static final CourseSite WORKSHEET_SITE = new Moodle();

    /** All of them. They are tried in this order, so those whose downloads are easiest to recognize come first. */
    public static final List<CourseSite> ALL = List.of(
            new Gradescope(),
            WORKSHEET_SITE,
            new Blackboard(),
            new Brightspace(),
            new Canvas());

    private Sites() {
    }

    /** The site of this name, in any case. */
    public static Optional<CourseSite> named(String name) {
        return ALL.stream().filter(site -> site.name().equalsIgnoreCase(name)).findFirst();
    }

    /** The site whose download has these entries. With none, each entry is named after a student. */
    public static Optional<CourseSite> ofDownload(List<Item> entries) {
        return ALL.stream().filter(site -> site.isDownload(entries)).findFirst();
    }

    /** The site whose export this is. With none, it is the instructor's own list. */
    public static Optional<CourseSite> ofExport(Sheet sheet) {
        return ALL.stream().filter(site -> site.isExportHeader(sheet.header())).findFirst();
    }

    /** Reads a file that is either the instructor's own list of the class, or any site's export. */
    public static Sheet readRosterOrExport(Path file, TextDecoder decoder) {
        return Sheet.read(file, decoder, Sites::isRosterOrExportHeader, "student, id or sid");
    }

    /** Reads a worksheet of {@link #WORKSHEET_SITE}, in any language. */
    public static Sheet readWorksheet(Path file, TextDecoder decoder) {
        return MoodleWorksheet.readSheet(file, decoder);
    }

    /** Whether the entry is named as any of them names an upload. */
    public static boolean anyRecognizes(Item entry) {
        return ALL.stream().anyMatch(site -> site.recognizes(entry));
    }

    private static boolean isRosterOrExportHeader(Sheet.Row row) {
        return RosterSheet.hasIdHeading(row) || ALL.stream().anyMatch(site -> site.isExportHeader(row));
    }
}
