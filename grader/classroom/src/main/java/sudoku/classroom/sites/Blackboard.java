package sudoku.classroom.sites;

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
import sudoku.classroom.roster.Ids;
import sudoku.classroom.roster.RosterSheet;
import sudoku.grader.grade.Flag;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.sheet.Csv;
import sudoku.grader.sheet.Sheet;
import sudoku.grader.submission.Student;

/**
 * Blackboard. Its download has {@code TITLE_USERNAME_attempt_TIME_FILE}, all in one folder, with a receipt {@code
 * TITLE_USERNAME_attempt_TIME.txt} for each attempt. A student's latest attempt counts.
 */
final class Blackboard implements CourseSite {
    private static final Pattern NAME =
            Pattern.compile("(.+?_.+?)_attempt_(\\d{4}(?:-\\d\\d){5})(?:_(.+)|\\.txt)");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd-HH-mm-ss");
    /** The first line of a receipt, in any language: {@code Name: Ada King (aking)}. */
    private static final Pattern OWNER = Pattern.compile("[^:：\\n]*[:：]\\s*(.*?)\\s*\\(([^()\\n]+)\\)");
    /** The groups are the title, the points, and the form in which the column shows a grade. */
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(.+?) \\[Total Pts: (?:up to )?([\\d.,]+) ?(.*)\\] ?\\|\\d+");
    /** An attempt that waits for a grade. Any grade of the attempt before it follows in brackets. */
    private static final Pattern WAITING =
            Pattern.compile("(?i)(?:needs grading|needs marking|in progress) ?(?:\\((.*)\\))?");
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
    public String name() {
        return "Blackboard";
    }

    @Override
    public boolean names(Item entry) {
        return fileOf(entry).isPresent();
    }

    @Override
    public List<Share> share(List<Item> entries, Ids known) throws IOException {
        Map<String, List<AttemptFile>> byPrefix = entries.stream().flatMap(entry -> fileOf(entry).stream())
                .collect(Collectors.groupingBy(AttemptFile::prefix, TreeMap::new, Collectors.toList()));
        int titleEnd = StringUtils.getCommonPrefix(byPrefix.keySet().toArray(String[]::new)).lastIndexOf('_');
        List<Share> shares = new ArrayList<>();
        for (List<AttemptFile> files : byPrefix.values()) {
            Student student = inReceipt(files).orElse(new Student(files.get(0).prefix().substring(titleEnd + 1)));
            LocalDateTime latest = Collections.max(files.stream().map(AttemptFile::time).toList());
            Map<Boolean, List<AttemptFile>> byIsLatest =
                    files.stream().collect(Collectors.partitioningBy(file -> file.time().equals(latest)));
            List<Flag> doubts = doubtsOn(byIsLatest.get(true), byIsLatest.get(false));
            byIsLatest.get(true).forEach(file -> shares.add(new Share(student,
                    new Item.Renamed(file.name().orElse(RECEIPT), file.item()), latest, doubts)));
        }
        return shares;
    }

    @Override
    public Clock clock() {
        return Clock.GIVES_TIMES_WITH_NO_ZONE;
    }

    @Override
    public boolean isExport(Sheet sheet) {
        return sheet.header().columnOf("username").isPresent()
                && sheet.header().cells().stream().anyMatch(ASSIGNMENT.asPredicate());
    }

    @Override
    public Export readExport(Sheet sheet, List<Double> scaleStarts) {
        // It has the registrar's number too, but names downloads and takes grades by the username.
        RosterSheet students = new RosterSheet(sheet, sheet.header().columnOf("username").orElseThrow());
        List<GradeColumn> columns = new ArrayList<>();
        for (int column = 0; column < sheet.header().cells().size(); column++) {
            Matcher heading = ASSIGNMENT.matcher(sheet.header().at(column));
            if (heading.matches()) {
                columns.add(columnOf(heading, students.cellsIn(column, Blackboard::cellOf)));
            }
        }
        return new Export(this, sheet, students.toRoster(), columns, Map.of());
    }

    @Override
    public Optional<String> exportWanted() {
        return Optional.of("a fresh download of the grades (Work Offline) as --roster");
    }

    @Override
    public ImportFile importOf(Export export, GradeColumn column, List<NewGrade> grades) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(export.roster().idHeading(), column.heading()));
        grades.forEach(each -> rows.add(List.of(Csv.inert(each.member().id()), each.grade())));
        return new ImportFile(rows, List.of());
    }

    private static GradeColumn columnOf(Matcher heading, Map<String, SiteCell> cells) {
        String title = heading.group(1);
        String display = heading.group(3);
        String maximum = display.equalsIgnoreCase("Percentage") ? "100" : heading.group(2);
        GradeColumn column = GradeColumn.outOf(maximum, heading.group(), title, cells);
        if (display.isEmpty() || display.equalsIgnoreCase("Score")) {
            return column;
        }
        return column.closedBecause("Blackboard shows " + title + " as " + display + ". Set the column's primary"
                + " display to Score, and download the grades again.");
    }

    private static SiteCell cellOf(String text) {
        String plain = text.replace("%", "").strip();
        Matcher waiting = WAITING.matcher(plain);
        if (!waiting.matches()) {
            return SiteCell.of(plain);
        }
        return waiting.group(1) == null ? SiteCell.of("")
                : new SiteCell(SiteCell.State.NEW_ATTEMPT, waiting.group(1), "");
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

    private static List<Flag> doubtsOn(List<AttemptFile> latest, List<AttemptFile> earlier) {
        List<String> gone = earlier.stream().flatMap(file -> file.name().stream()).distinct()
                .filter(name -> latest.stream().noneMatch(file -> file.name().equals(Optional.of(name)))).toList();
        return gone.isEmpty() ? List.of()
                : List.of(Flag.Kind.WHICH_UPLOAD.because("graded the latest attempt, and only an earlier one has "
                        + String.join(", ", gone)));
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
