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
import sudoku.classroom.roster.Ids;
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
    private static final Pattern NAME = Pattern.compile("(?<user>\\d+)-\\d+ - (?<name>.+?) ?- "
            + "(?<date>(?:\\p{L}+\\.? \\d\\d?|\\d\\d? \\p{L}+\\.?),? \\d{4}) "
            + "(?<hour>\\d\\d?)(?<minute>\\d\\d)(?:\\h(?<half>[APap][Mm]))?(?: - (?<file>.+))?");
    private static final DateTimeFormatter DATE = new DateTimeFormatterBuilder().parseCaseInsensitive()
            .appendPattern("[MMMM d][MMM d][d MMMM][d MMM] uuuu").toFormatter(Locale.US);
    private static final Pattern ASSIGNMENT = Pattern.compile("(.+) Points Grade <Numeric MaxPoints:([\\d.,]+).*>");
    private static final String LAST_HEADING = "End-of-Line Indicator";

    @Override
    public String name() {
        return "Brightspace";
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
    public List<Share> share(List<Item> entries, Ids known) throws IOException {
        Map<String, Share> newest = new TreeMap<>();
        for (Item entry : entries) {
            Matcher parts = NAME.matcher(entry.name());
            if (!parts.matches()) {
                continue;
            }
            Student student = new Student(parts.group("user"), parts.group("name"), Student.Status.HANDED_IN);
            List<Item> files = entry.isFolder() ? entry.children().stream().filter(file -> !file.isLitter()).toList()
                    : List.of(new Item.Renamed(StringUtils.defaultIfEmpty(parts.group("file"), "submission"), entry));
            for (Item file : files.isEmpty() ? List.of(entry) : files) {
                newest.merge(student.id() + "/" + file.name(), new Share(student, file, timeIn(parts), List.of()),
                        (one, other) -> other.serial() > one.serial() ? other : one);
            }
        }
        return List.copyOf(newest.values());
    }

    /** The download's numbers are not the gradebook's, so a student is found by name. */
    @Override
    public Student identify(Student uploader, Optional<Roster> roster, Teams teams) {
        List<Roster.Member> members = roster.map(Roster::members).orElse(List.of());
        List<Roster.Member> named =
                members.stream().filter(member -> Names.key(member.name()).equals(Names.key(uploader.name()))).toList();
        if (named.size() > 1 && members.stream().noneMatch(member -> member.id().equals(uploader.id()))) {
            throw new BadInputException("The roster has " + named.size() + " students called " + uploader.name()
                    + ", and Brightspace's download does not say which is which. Take their folders out of it, name"
                    + " each after its student's id, and grade those by themselves.");
        }
        return named.size() == 1 ? new Student(named.get(0).id(), uploader.name(), uploader.status()) : uploader;
    }

    @Override
    public Clock clock() {
        return Clock.GIVES_TIMES_WITH_NO_ZONE;
    }

    @Override
    public boolean isExport(Sheet sheet) {
        return sheet.header().columnOf(LAST_HEADING.toLowerCase(Locale.ROOT)).isPresent();
    }

    @Override
    public Export readExport(Sheet sheet, List<Double> scaleStarts) {
        RosterSheet students = new RosterSheet(sheet);
        List<GradeColumn> columns = new ArrayList<>();
        for (int column = 0; column < sheet.header().cells().size(); column++) {
            Matcher heading = ASSIGNMENT.matcher(sheet.header().at(column));
            if (heading.matches()) {
                columns.add(GradeColumn.outOf(heading.group(2), sheet.header().raw(column), heading.group(1),
                        students.cellsIn(column, SiteCell::of)));
            }
        }
        return new Export(this, sheet, students.toRoster(), columns, Map.of());
    }

    @Override
    public Optional<String> exportWanted() {
        return Optional.of("a fresh export of the grades as --roster");
    }

    @Override
    public ImportFile importOf(Export export, GradeColumn column, List<NewGrade> grades) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(export.roster().idHeading(), column.title() + " Points Grade", LAST_HEADING));
        grades.forEach(each -> rows.add(List.of("#" + each.member().id(), each.grade(), "#")));
        return new ImportFile(rows, List.of());
    }

    private static LocalDateTime timeIn(Matcher parts) throws IOException {
        int hour = Integer.parseInt(parts.group("hour"));
        if (parts.group("half") != null) {
            hour = hour % 12 + (parts.group("half").equalsIgnoreCase("PM") ? 12 : 0);
        }
        // Some sites shorten September to four letters.
        String date = parts.group("date").replaceAll("[.,]", "").replaceFirst("Sept\\b", "Sep");
        try {
            return LocalDate.parse(date, DATE).atTime(hour, Integer.parseInt(parts.group("minute")));
        } catch (DateTimeException e) {
            throw new IOException("the time in '" + parts.group() + "' is not in English, so the uploads have no order",
                    e);
        }
    }
}
