package sudoku.grader.intake.sites;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.gradebook.Ids;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.submission.Site;

/** A layout in which a class's work comes. It tells from an entry's name whose it is. */
public interface SiteLayout {
    /** The sites' layouts, with the least mistakable first. */
    List<SiteLayout> OF_SITES = List.of(new GradescopeLayout(), new MoodleLayout(), new BlackboardLayout(),
            new BrightspaceLayout(), new CanvasLayout());

    /** The site that has this layout. */
    Site site();

    /** Whether the entry is named as this site names an upload. */
    boolean names(Item entry);

    /**
     * Gives each of the site's own entries to someone.
     *
     * @param known the ids of those who are known to be in the class
     */
    List<Share> shareOwn(List<Item> entries, Ids known) throws IOException;

    /** An instructor may have added a late file or two by hand, so half of the names are enough. */
    default boolean fits(List<Item> entries) {
        return 2 * entries.stream().filter(this::names).count() >= Math.max(1, entries.size());
    }

    /** Whether the entry is the site's own, and no student's. */
    default boolean isPaperwork(Item entry) {
        return false;
    }

    /** Gives each entry to someone. One whose name does not fit is a student of its own, so that none is lost. */
    default List<Share> share(List<Item> entries, Ids known) throws IOException {
        Map<Boolean, List<Item>> byIsOwn =
                entries.stream().collect(Collectors.partitioningBy(entry -> names(entry) || isPaperwork(entry)));
        return Stream.concat(shareOwn(byIsOwn.get(true), known).stream(),
                byIsOwn.get(false).stream().map(Share::byName))
                .toList();
    }

    /** The first layout that the entries fit. With none, each is a folder or a file that is named after a student. */
    static Optional<SiteLayout> of(List<Item> entries) {
        return OF_SITES.stream().filter(layout -> layout.fits(entries)).findFirst();
    }

    /** Whether the entry is named as any course site names an upload. */
    static boolean isAnySites(Item entry) {
        return OF_SITES.stream().anyMatch(layout -> layout.names(entry));
    }
}
