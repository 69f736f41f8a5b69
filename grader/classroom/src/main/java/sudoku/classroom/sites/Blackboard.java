package sudoku.classroom.sites;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sudoku.classroom.roster.IdFinder;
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
    /** The prefix is the title and the username. A receipt has no file's name after the time. */
    private static final Pattern ENTRY_NAME =
            Pattern.compile("(?<prefix>.+?_.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd-HH-mm-ss");
    /** The first line of a receipt, in any language: {@code Name: Ada King (aking)}. */
    private static final Pattern RECEIPT_OWNER =
            Pattern.compile("[^:：\\n]*[:：]\\s*(?<name>.*?)\\s*\\((?<username>[^()\\n]+)\\)");
    /** Such as {@code Lab [Total Pts: 60 Score] |7}. The display is the form in which the column shows a grade. */
    private static final Pattern ASSIGNMENT_HEADING =
            Pattern.compile("(?<title>.+?) \\[Total Pts: (?:up to )?(?<points>[\\d.,]+) ?(?<display>.*)\\] ?\\|\\d+");
    /** An attempt that waits for a grade. Any grade of the attempt before it follows in brackets. */
    private static final Pattern WAITING =
            Pattern.compile("(?i)(?:needs grading|needs marking|in progress) ?(?:\\((?<earlierGrade>.*)\\))?");
    private static final String RECEIPT = "receipt.txt";
    private static final int RECEIPT_BYTES = 2_000;

    /**
     * One file of an attempt.
     *
     * @param prefix the title and the username
     * @param name its own name; absent for a receipt
     */
    private record AttemptFile(Item item, String prefix, LocalDateTime time, Optional<String> name) {
        boolean isReceipt() {
            return name.isEmpty();
        }
    }

    @Override
    public String name() {
        return "Blackboard";
    }

    @Override
    public boolean recognizes(Item entry) {
        return fileOf(entry).isPresent();
    }

    @Override
    public List<UploadPart> splitByStudent(List<Item> entries, IdFinder known) throws IOException {
        Map<String, List<AttemptFile>> filesByPrefix = new TreeMap<>();
        for (Item entry : entries) {
            AttemptFile file = fileOf(entry).orElseThrow();
            filesByPrefix.computeIfAbsent(file.prefix(), prefix -> new ArrayList<>()).add(file);
        }
        // Every prefix starts with the same title, so a username starts after the last underscore that all share.
        String commonStart = StringUtils.getCommonPrefix(filesByPrefix.keySet().toArray(String[]::new));
        int usernameStart = commonStart.lastIndexOf('_') + 1;
        List<UploadPart> parts = new ArrayList<>();
        for (List<AttemptFile> files : filesByPrefix.values()) {
            String likelyUsername = files.get(0).prefix().substring(usernameStart);
            Student student = studentInReceipt(files).orElse(new Student(likelyUsername));
            parts.addAll(latestAttemptOf(student, files));
        }
        return parts;
    }

    @Override
    public TimeInfo timeInfo() {
        return TimeInfo.GIVES_TIMES_WITH_NO_ZONE;
    }

    @Override
    public boolean isExportHeader(Sheet.Row header) {
        return header.columnOf("username").isPresent()
                && header.cells().stream().anyMatch(ASSIGNMENT_HEADING.asPredicate());
    }

    @Override
    public Export readExport(Sheet sheet, List<Double> scaleStarts) {
        // The export has the registrar's number too, but downloads and imports go by the username.
        RosterSheet students = new RosterSheet(sheet, sheet.header().columnOf("username").orElseThrow());
        List<GradeColumn> columns = new ArrayList<>();
        for (int column = 0; column < sheet.header().cells().size(); column++) {
            Matcher heading = ASSIGNMENT_HEADING.matcher(sheet.header().at(column));
            if (heading.matches()) {
                columns.add(columnOf(heading, students.cellsIn(column, Blackboard::cellOf)));
            }
        }
        return new Export(this, sheet, students.toRoster(), columns, Map.of());
    }

    @Override
    public Optional<String> askForExport() {
        return Optional.of("a fresh download of the grades (Work Offline) as --roster");
    }

    @Override
    public ImportFile importOf(Export export, GradeColumn column, List<NewGrade> grades) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(export.roster().idHeading(), column.heading()));
        for (NewGrade grade : grades) {
            rows.add(List.of(Csv.inert(grade.member().id()), grade.grade()));
        }
        return new ImportFile(rows, List.of());
    }

    private static GradeColumn columnOf(Matcher heading, Map<String, SiteCell> cells) {
        String title = heading.group("title");
        String display = heading.group("display");
        String maximum = display.equalsIgnoreCase("Percentage") ? "100" : heading.group("points");
        GradeColumn column = GradeColumn.outOf(maximum, heading.group(), title, cells);
        if (display.isEmpty() || display.equalsIgnoreCase("Score")) {
            return column;
        }
        return column.blockedBecause("Blackboard shows " + title + " as " + display + ". Set the column's primary"
                + " display to Score, and download the grades again.");
    }

    private static SiteCell cellOf(String text) {
        String plain = text.replace("%", "").strip();
        Matcher waiting = WAITING.matcher(plain);
        if (!waiting.matches()) {
            return SiteCell.of(plain);
        }
        String earlierGrade = waiting.group("earlierGrade");
        return earlierGrade == null ? SiteCell.BLANK : SiteCell.of(SiteCell.State.NEW_ATTEMPT, earlierGrade);
    }

    /** The title and the username may both have underscores, and only the receipt says where one ends. */
    private static Optional<Student> studentInReceipt(List<AttemptFile> files) throws IOException {
        for (AttemptFile file : files) {
            if (!file.isReceipt()) {
                continue;
            }
            Matcher owner = RECEIPT_OWNER.matcher(firstLineOf(file.item()));
            if (owner.matches() && file.prefix().endsWith("_" + owner.group("username"))) {
                return Optional.of(new Student(owner.group("username"), owner.group("name"), Student.Status.HANDED_IN));
            }
        }
        return Optional.empty();
    }

    private static String firstLineOf(Item receipt) throws IOException {
        try (InputStream bytes = receipt.open()) {
            String start = new String(bytes.readNBytes(RECEIPT_BYTES), StandardCharsets.UTF_8);
            return start.lines().findFirst().orElse("").strip();
        }
    }

    private static List<UploadPart> latestAttemptOf(Student student, List<AttemptFile> files) {
        LocalDateTime latestTime = Collections.max(files.stream().map(AttemptFile::time).toList());
        List<AttemptFile> latest = files.stream().filter(file -> file.time().equals(latestTime)).toList();
        Set<String> leftOut = namesOf(files);
        leftOut.removeAll(namesOf(latest));
        List<Flag> doubts = new ArrayList<>();
        if (!leftOut.isEmpty()) {
            doubts.add(Flag.Kind.WHICH_UPLOAD.because("graded the latest attempt, and only an earlier one has "
                    + String.join(", ", leftOut)));
        }
        List<UploadPart> parts = new ArrayList<>();
        for (AttemptFile file : latest) {
            Item renamed = new Item.Renamed(file.name().orElse(RECEIPT), file.item());
            parts.add(UploadPart.atLocalTime(student, renamed, latestTime, doubts));
        }
        return parts;
    }

    private static Set<String> namesOf(List<AttemptFile> files) {
        Set<String> names = new LinkedHashSet<>();
        for (AttemptFile file : files) {
            if (!file.isReceipt()) {
                names.add(file.name().get());
            }
        }
        return names;
    }

    private static Optional<AttemptFile> fileOf(Item entry) {
        Matcher name = ENTRY_NAME.matcher(entry.name());
        if (entry.isFolder() || !name.matches()) {
            return Optional.empty();
        }
        try {
            LocalDateTime time = LocalDateTime.parse(name.group("time"), TIME);
            Optional<String> ownName = Optional.ofNullable(name.group("file"));
            return Optional.of(new AttemptFile(entry, name.group("prefix"), time, ownName));
        } catch (DateTimeParseException notATime) {
            return Optional.empty();
        }
    }
}
