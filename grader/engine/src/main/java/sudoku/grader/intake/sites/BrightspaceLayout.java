package sudoku.grader.intake.sites;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sudoku.grader.gradebook.Ids;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.Student;

/**
 * {@code USER-ASSIGNMENT - NAME - TIME}, as a folder for each upload or before each file's name. A later upload may
 * have only some of the files, so the newest copy of each counts.
 */
final class BrightspaceLayout implements SiteLayout {
    private static final Pattern NAME = Pattern.compile(
            "(\\d+)-\\d+ - (.+?) ?- ([A-Z][a-z]{2} \\d\\d?, \\d{4}) (\\d\\d?)(\\d\\d)\\h([AP]M)(?: - (.+))?$");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("MMM d, uuuu h:mm a", Locale.US);

    @Override
    public Site site() {
        return Site.BRIGHTSPACE;
    }

    @Override
    public boolean names(Item entry) {
        return NAME.matcher(entry.name()).matches();
    }

    @Override
    public boolean isPaperwork(Item entry) {
        return entry.name().equals("index.html");
    }

    @Override
    public List<Share> shareOwn(List<Item> entries, Ids known) throws IOException {
        Map<String, Share> newest = new TreeMap<>();
        for (Item entry : entries.stream().filter(this::names).toList()) {
            MatchResult parts = NAME.matcher(entry.name()).results().findFirst().orElseThrow();
            Student student = new Student(parts.group(1), parts.group(2), Student.Status.HANDED_IN);
            List<Item> files = entry.isFolder() ? entry.children().stream().filter(file -> !file.isLitter()).toList()
                    : List.of(new Item.Renamed(StringUtils.defaultIfEmpty(parts.group(7), "submission"), entry));
            for (Item file : files.isEmpty() ? List.of(entry) : files) {
                newest.merge(student.id() + "/" + file.name(),
                        new Share(Site.BRIGHTSPACE, student, file, timeIn(parts), List.of()),
                        (one, other) -> other.serial() > one.serial() ? other : one);
            }
        }
        return List.copyOf(newest.values());
    }

    private static LocalDateTime timeIn(MatchResult parts) throws IOException {
        try {
            return LocalDateTime.parse(
                    parts.group(3) + " " + parts.group(4) + ":" + parts.group(5) + " " + parts.group(6), TIME);
        } catch (DateTimeParseException e) {
            throw new IOException("the time in '" + parts.group() + "' is not in English, so the uploads have no order",
                    e);
        }
    }
}
