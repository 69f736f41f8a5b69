package sudoku.grader.intake.sites;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import sudoku.grader.gradebook.Ids;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.Student;

/**
 * {@code TITLE_USERNAME_attempt_TIME_FILE}, all in one folder, with a receipt {@code TITLE_USERNAME_attempt_TIME.txt}
 * for each attempt. A student's latest attempt counts.
 */
final class BlackboardLayout implements SiteLayout {
    private static final Pattern NAME =
            Pattern.compile("(.+?_.+?)_attempt_(\\d{4}(?:-\\d\\d){5})(?:_(.+)|\\.txt)");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd-HH-mm-ss");
    /** The first line of a receipt, in any language: {@code Name: Ada King (aking)}. */
    private static final Pattern OWNER = Pattern.compile("[^:：\\n]*[:：]\\s*(.*?)\\s*\\(([^()\\n]+)\\)");
    private static final String RECEIPT = "receipt.txt";
    private static final int RECEIPT_BYTES = 2_000;

    /**
     * One file of an attempt.
     *
     * @param prefix the title and the username
     * @param name its own name; absent for a receipt
     */
    private record AttemptFile(Item item, String prefix, LocalDateTime time, Optional<String> name) { }

    @Override
    public Site site() {
        return Site.BLACKBOARD;
    }

    @Override
    public boolean names(Item entry) {
        return fileOf(entry).isPresent();
    }

    @Override
    public List<Share> shareOwn(List<Item> entries, Ids known) throws IOException {
        Map<String, List<AttemptFile>> byPrefix = entries.stream().flatMap(entry -> fileOf(entry).stream())
                .collect(Collectors.groupingBy(AttemptFile::prefix, TreeMap::new, Collectors.toList()));
        int titleEnd = StringUtils.getCommonPrefix(byPrefix.keySet().toArray(String[]::new)).lastIndexOf('_');
        List<Share> shares = new ArrayList<>();
        for (List<AttemptFile> files : byPrefix.values()) {
            Student student = inReceipt(files).orElse(new Student(files.get(0).prefix().substring(titleEnd + 1)));
            LocalDateTime latest = Collections.max(files.stream().map(AttemptFile::time).toList());
            Map<Boolean, List<AttemptFile>> byIsLatest =
                    files.stream().collect(Collectors.partitioningBy(file -> file.time().equals(latest)));
            List<String> doubts = doubtsOn(byIsLatest.get(true), byIsLatest.get(false));
            byIsLatest.get(true).forEach(file -> shares.add(new Share(Site.BLACKBOARD, student,
                    new Item.Renamed(file.name().orElse(RECEIPT), file.item()), latest, doubts)));
        }
        return shares;
    }

    /** The title and the username may both have underscores, and only the receipt says where one ends. */
    private static Optional<Student> inReceipt(List<AttemptFile> files) throws IOException {
        for (AttemptFile receipt : files.stream().filter(file -> file.name().isEmpty()).toList()) {
            try (InputStream text = receipt.item().open()) {
                Matcher owner = OWNER.matcher(new String(text.readNBytes(RECEIPT_BYTES), StandardCharsets.UTF_8)
                        .lines().findFirst().orElse("").strip());
                if (owner.matches() && receipt.prefix().endsWith("_" + owner.group(2))) {
                    return Optional.of(new Student(owner.group(2), owner.group(1), Student.Status.HANDED_IN));
                }
            }
        }
        return Optional.empty();
    }

    private static List<String> doubtsOn(List<AttemptFile> latest, List<AttemptFile> earlier) {
        List<String> gone = earlier.stream().flatMap(file -> file.name().stream()).distinct()
                .filter(name -> latest.stream().noneMatch(file -> file.name().equals(Optional.of(name)))).toList();
        return gone.isEmpty() ? List.of()
                : List.of("attempts: graded the latest, and only an earlier one has " + String.join(", ", gone));
    }

    private static Optional<AttemptFile> fileOf(Item entry) {
        Matcher parts = NAME.matcher(entry.name());
        try {
            return entry.isFolder() || !parts.matches() ? Optional.empty() : Optional.of(new AttemptFile(entry,
                    parts.group(1), LocalDateTime.parse(parts.group(2), TIME), Optional.ofNullable(parts.group(3))));
        } catch (DateTimeParseException noTimeAfterAll) {
            return Optional.empty();
        }
    }
}
