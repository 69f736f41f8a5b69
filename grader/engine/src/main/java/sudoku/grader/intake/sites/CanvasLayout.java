package sudoku.grader.intake.sites;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.grader.gradebook.Ids;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.Student;

/** {@code NAME[_LATE]_USER_ATTACHMENT_FILE}, all in one folder. The name may have digits and underscores. */
final class CanvasLayout implements SiteLayout {
    private static final String ENDING = "_(?:(?<attachment>\\d{1,18})_|(?=(text|link)\\.html$))(?<file>.+)";
    private static final Pattern ANONYMOUS =
            Pattern.compile("(?<name>)(?<late>LATE_)?anon_(?<user>[A-Za-z0-9]+)" + ENDING);
    private static final Pattern NAMED = Pattern.compile("(?<name>\\P{Lu}*?)_(?<late>LATE_)?(?<user>\\d+)" + ENDING);
    /** The other way to read a name that ends in a number, such as {@code team_7}. */
    private static final Pattern NUMBERED =
            Pattern.compile("(?<name>\\P{Lu}*?_\\d{1,3})_(?<late>LATE_)?(?<user>\\d+)" + ENDING);
    /** A year and a month, or a day and a time, where the user and the attachment would be. */
    private static final Pattern DATE =
            Pattern.compile("(19|20)\\d\\d_\\d\\d?|20\\d\\d[01]\\d[0-3]\\d_\\d{4}(\\d\\d)?");

    @Override
    public Site site() {
        return Site.CANVAS;
    }

    @Override
    public boolean names(Item entry) {
        return !entry.isFolder() && partsOf(entry).isPresent();
    }

    /** A user has one name, so numbers that many names share are something else. */
    @Override
    public boolean fits(List<Item> entries) {
        List<Matcher> named = entries.stream().flatMap(entry -> partsOf(entry).stream()).toList();
        return SiteLayout.super.fits(entries) && 2 * named.stream().map(parts -> parts.group("user")).distinct().count()
                > named.stream().map(parts -> parts.group("name")).distinct().count();
    }

    @Override
    public List<Share> shareOwn(List<Item> entries, Ids known) {
        return entries.stream().map(entry -> shareOf(entry, known)).toList();
    }

    private static Share shareOf(Item entry, Ids known) {
        Matcher first = partsOf(entry).orElseThrow();
        Optional<Matcher> second = match(NUMBERED, entry).filter(other -> known.find(first.group("user")).isEmpty()
                && other.group("name").equals(first.group("name") + "_" + first.group("user")));
        Matcher parts = second.filter(other -> known.find(other.group("user")).isPresent()).orElse(first);
        List<String> doubts = second.filter(other -> parts == first).map(other -> "whose: this may be the work of "
                + other.group("user") + ", whose name ends in " + first.group("user") + ". A roster would tell")
                .stream().toList();
        Student student = new Student(parts.group("user"), parts.group("name"),
                parts.group("late") == null ? Student.Status.HANDED_IN : Student.Status.LATE);
        return new Share(Site.CANVAS, student, new Item.Renamed(parts.group("file"), entry),
                parts.group("attachment") == null ? 0 : Long.parseLong(parts.group("attachment")), Optional.empty(),
                doubts);
    }

    private static Optional<Matcher> partsOf(Item entry) {
        return match(ANONYMOUS, entry).or(() -> match(NAMED, entry))
                .filter(parts -> !DATE.matcher(parts.group("user") + "_" + parts.group("attachment")).matches());
    }

    private static Optional<Matcher> match(Pattern pattern, Item entry) {
        return Optional.of(pattern.matcher(entry.name())).filter(Matcher::matches);
    }
}
