package sudoku.classroom.sites;

import java.util.List;
import java.util.Optional;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.sheet.Sheet;

/** The course sites that the grader knows. */
public final class Sites {
    /** The site whose export has an option of its own, since it cannot be told by its headings in every language. */
    public static final CourseSite MOODLE = new Moodle();

    /** All of them, with the one whose download is least mistakable first. */
    public static final List<CourseSite> ALL =
            List.of(new Gradescope(), MOODLE, new Blackboard(), new Brightspace(), new Canvas());

    private Sites() {
    }

    /** The site of this name, in any case. */
    public static Optional<CourseSite> named(String name) {
        return ALL.stream().filter(site -> site.name().equalsIgnoreCase(name)).findFirst();
    }

    /** The site whose download has these entries. With none, each entry is named after a student. */
    public static Optional<CourseSite> ofDownload(List<Item> entries) {
        return ALL.stream().filter(site -> site.fits(entries)).findFirst();
    }

    /** The site whose export this is. With none, it is the instructor's own list. */
    public static Optional<CourseSite> ofExport(Sheet sheet) {
        return ALL.stream().filter(site -> site.isExport(sheet)).findFirst();
    }

    /** Whether the entry is named as any of them names an upload. */
    public static boolean anyNames(Item entry) {
        return ALL.stream().anyMatch(site -> site.names(entry));
    }
}
