package sudoku.classroom.sites;

import java.io.IOException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sudoku.classroom.roster.IdFinder;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.roster.RosterSheet;
import sudoku.classroom.roster.Teams;
import sudoku.common.errors.BadInputException;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.sheet.Sheet;
import sudoku.grader.submission.Student;

/**
 * Brightspace. Its download has {@code USER-ASSIGNMENT - NAME - TIME}, as a folder for each upload or before each
 * file's name. A later upload may have only some of the files, so the newest copy of each counts.
 */
final class Brightspace implements CourseSite {
    /** The date is "Dec 1, 2026" in the US, and "1 December, 2026" in other countries. */
    private static final Pattern ENTRY_NAME = Pattern.compile("(?<user>\\d+)-\\d+ - (?<name>.+?) ?- "
            + "(?<date>(?:\\p{L}+\\.? \\d\\d?|\\d\\d? \\p{L}+\\.?),? \\d{4}) "
            + "(?<hour>\\d\\d?)(?<minute>\\d\\d)(?:\\h(?<half>[APap][Mm]))?(?: - (?<file>.+))?");
    private static final DateTimeFormatter DATE = new DateTimeFormatterBuilder().parseCaseInsensitive()
            .appendPattern("[MMMM d][MMM d][d MMMM][d MMM] uuuu").toFormatter(Locale.US);
    /** Such as {@code Lab Points Grade <Numeric MaxPoints:60>}. */
    private static final Pattern ASSIGNMENT_HEADING =
            Pattern.compile("(?<title>.+) Points Grade <Numeric MaxPoints:(?<points>[\\d.,]+).*>");
    private static final String LAST_HEADING = "End-of-Line Indicator";

    @Override
    public String name() {
        return "Brightspace";
    }

    @Override
    public boolean recognizes(Item entry) {
        return ENTRY_NAME.matcher(entry.name()).matches();
    }

    @Override
    public boolean isMetadata(Item entry) {
        return entry.name().equals("index.html");
    }

    @Override
    public List<UploadPart> splitByStudent(List<Item> entries, IdFinder known) throws IOException {
        Map<String, UploadPart> newestCopies = new TreeMap<>();
        for (Item entry : entries) {
            Matcher name = ENTRY_NAME.matcher(entry.name());
            if (!name.matches()) {
                continue;
            }
            Student student = new Student(name.group("user"), name.group("name"), Student.Status.HANDED_IN);
            for (Item file : filesIn(entry, name)) {
                UploadPart copy = UploadPart.atLocalTime(student, file, timeIn(name), List.of());
                String key = student.id() + "/" + file.name();
                UploadPart other = newestCopies.get(key);
                if (other == null || copy.serial() > other.serial()) {
                    newestCopies.put(key, copy);
                }
            }
        }
        return List.copyOf(newestCopies.values());
    }

    /** The download's numbers are not the gradebook's, so a student is found by name. */
    @Override
    public Student identify(Student uploader, Optional<Roster> roster, Teams teams) {
        if (roster.isEmpty()) {
            return uploader;
        }
        List<Roster.Member> members = roster.get().members();
        String name = Names.sortedWords(uploader.name());
        List<Roster.Member> namesakes =
                members.stream().filter(member -> Names.sortedWords(member.name()).equals(name)).toList();
        if (namesakes.size() == 1) {
            return new Student(namesakes.get(0).id(), uploader.name(), uploader.status());
        }
        boolean isIdOnTheRoster = members.stream().anyMatch(member -> member.id().equals(uploader.id()));
        if (namesakes.size() > 1 && !isIdOnTheRoster) {
            throw new BadInputException("The roster has " + namesakes.size() + " students called " + uploader.name()
                    + ", and Brightspace's download does not say which is which. Take their folders out of it, name"
                    + " each after its student's id, and grade those by themselves.");
        }
        return uploader;
    }

    @Override
    public TimeInfo timeInfo() {
        return TimeInfo.GIVES_TIMES_WITH_NO_ZONE;
    }

    @Override
    public boolean isExportHeader(Sheet.Row header) {
        return RosterSheet.hasIdHeading(header) && header.columnOf(LAST_HEADING).isPresent();
    }

    @Override
    public Export readExport(Sheet sheet, List<Double> scaleStarts) {
        RosterSheet students = new RosterSheet(sheet);
        List<GradeColumn> columns = new ArrayList<>();
        for (int column = 0; column < sheet.header().cells().size(); column++) {
            Matcher heading = ASSIGNMENT_HEADING.matcher(sheet.header().at(column));
            if (heading.matches()) {
                Map<String, SiteCell> cells = students.cellsIn(column, SiteCell::of);
                String wholeHeading = sheet.header().raw(column);
                columns.add(GradeColumn.outOf(heading.group("points"), wholeHeading, heading.group("title"), cells));
            }
        }
        return new Export(this, sheet, students.toRoster(), columns, Map.of());
    }

    @Override
    public Optional<String> askForExport() {
        return Optional.of("a fresh export of the grades as --roster");
    }

    @Override
    public ImportFile importOf(Export export, GradeColumn column, List<NewGrade> grades) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(export.roster().idHeading(), column.title() + " Points Grade", LAST_HEADING));
        for (NewGrade grade : grades) {
            rows.add(List.of("#" + grade.member().id(), grade.grade(), "#"));
        }
        return new ImportFile(rows, List.of());
    }

    /** A folder with no files stands for itself, so that its student is still seen to have handed in. */
    private static List<Item> filesIn(Item entry, Matcher name) throws IOException {
        if (!entry.isFolder()) {
            String ownName = StringUtils.defaultIfEmpty(name.group("file"), "submission");
            return List.of(new Item.Renamed(ownName, entry));
        }
        List<Item> files = entry.children().stream().filter(file -> !file.isLitter()).toList();
        return files.isEmpty() ? List.of(entry) : files;
    }

    private static LocalDateTime timeIn(Matcher name) throws IOException {
        int hour = Integer.parseInt(name.group("hour"));
        int minute = Integer.parseInt(name.group("minute"));
        String amOrPm = name.group("half");
        if (amOrPm != null) {
            hour = hour % 12 + (amOrPm.equalsIgnoreCase("PM") ? 12 : 0);
        }
        // Some sites shorten September to four letters.
        String date = name.group("date").replaceAll("[.,]", "").replaceFirst("Sept\\b", "Sep");
        try {
            return LocalDate.parse(date, DATE).atTime(hour, minute);
        } catch (DateTimeException e) {
            throw new IOException("the time in '" + name.group() + "' is not in English, so the uploads have no order",
                    e);
        }
    }
}
