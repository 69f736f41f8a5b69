package sudoku.grader.intake.sites;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.Student;

/** The layouts in which a class's work comes. Each tells from an entry's name whose it is. */
public enum SiteLayout {
    /** {@code submission_<id>} folders, beside a file that says whose they are. */
    GRADESCOPE(Site.GRADESCOPE) {
        @Override
        boolean fits(List<Item> entries) {
            return entries.stream().anyMatch(GradescopeLayout::isMetadata);
        }

        @Override
        public List<Share> share(List<Item> entries) throws IOException {
            return GradescopeLayout.share(entries);
        }
    },

    /** {@code <Full Name>_<participant id>_assignsubmission_file}, as a folder or before each file's name. */
    MOODLE(Site.MOODLE) {
        private final Pattern name = Pattern.compile("(.*)_(\\d+)_assignsubmission_[a-z]+(?:_(.*))?");

        @Override
        Optional<Share> shareOf(Item entry) {
            Matcher parts = name.matcher(entry.name());
            if (!parts.matches()) {
                return Optional.empty();
            }
            String own = parts.group(3) == null || parts.group(3).isEmpty() ? "submission" : parts.group(3);
            return Optional.of(new Share(new Student(parts.group(2), parts.group(1), Student.Status.HANDED_IN),
                    new Item.Renamed(own, entry)));
        }
    },

    /** {@code <name>[_LATE]_<user id>_<attachment id>_<file>}, all in one folder. */
    CANVAS(Site.CANVAS) {
        private final Pattern anonymous =
                Pattern.compile("()(LATE_)?(anon_[A-Za-z0-9]+)_(?:(\\d+)_|(?=text|link))(.+)");
        private final Pattern named =
                Pattern.compile("([^\\d\\p{Lu}]*?)_(LATE_)?(\\d+)_(?:(\\d+)_|(?=text|link))(.+)");

        @Override
        Optional<Share> shareOf(Item entry) {
            Matcher parts = anonymous.matcher(entry.name());
            if (!parts.matches()) {
                parts = named.matcher(entry.name());
            }
            if (entry.isFolder() || !parts.matches()) {
                return Optional.empty();
            }
            Student.Status status = parts.group(2) == null ? Student.Status.HANDED_IN : Student.Status.LATE;
            return Optional.of(new Share(new Student(parts.group(3).replace("anon_", ""), parts.group(1), status),
                    new Item.Renamed(parts.group(5), entry), serialOf(parts.group(4)), Optional.empty()));
        }
    },

    /** A folder or a file for each student, named after them. */
    PLAIN(Site.PLAIN) {
        @Override
        Optional<Share> shareOf(Item entry) {
            return Optional.of(Share.byName(entry));
        }
    };

    private final Site site;

    SiteLayout(Site site) {
        this.site = site;
    }

    /** The site that has this layout. */
    public Site site() {
        return site;
    }

    /** Whether the entry is named as a course site names a student's upload. */
    public static boolean names(Item entry) {
        return MOODLE.shareOf(entry).isPresent() || CANVAS.shareOf(entry).isPresent()
                || entry.name().matches("submission_\\d+");
    }

    /** The number that the digits spell; 0 if there are none, or too many for a site's number. */
    static long serialOf(String digits) {
        return digits != null && digits.matches("\\d{1,18}") ? Long.parseLong(digits) : 0;
    }

    /** The first layout that the entries fit. */
    public static SiteLayout of(List<Item> entries) {
        return List.of(values()).stream().filter(site -> site.fits(entries)).findFirst().orElse(PLAIN);
    }

    /** An instructor may have added a late file or two by hand, so most of the names are enough. */
    boolean fits(List<Item> entries) {
        return 2 * entries.stream().filter(entry -> shareOf(entry).isPresent()).count() >= Math.max(1, entries.size());
    }

    Optional<Share> shareOf(Item entry) {
        return Optional.empty();
    }

    /** Gives each entry to someone. One whose name does not fit is a student of its own, so that none is lost. */
    public List<Share> share(List<Item> entries) throws IOException {
        List<Share> shares = new ArrayList<>();
        entries.forEach(entry -> shares.add(shareOf(entry).orElseGet(() -> Share.byName(entry))));
        return shares;
    }
}
