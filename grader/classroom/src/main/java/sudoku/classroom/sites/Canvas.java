package sudoku.classroom.sites;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.roster.Ids;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.Numbers;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.roster.RosterSheet;
import sudoku.grader.grade.Flag;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.report.Feedback;
import sudoku.grader.sheet.Csv;
import sudoku.grader.sheet.Sheet;
import sudoku.grader.submission.Student;

/**
 * Canvas. Its download has {@code NAME[_LATE]_USER_ATTACHMENT_FILE}, all in one folder. The name may have digits and
 * underscores.
 */
final class Canvas implements CourseSite {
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
    private static final Pattern ASSIGNMENT = Pattern.compile("(.+) \\(\\d+\\)");

    @Override
    public String name() {
        return "Canvas";
    }

    @Override
    public boolean names(Item entry) {
        return !entry.isFolder() && partsOf(entry).isPresent();
    }

    /** A user has one name, so numbers that many names share are something else. */
    @Override
    public boolean fits(List<Item> entries) {
        List<Matcher> named = entries.stream().flatMap(entry -> partsOf(entry).stream()).toList();
        long users = named.stream().map(parts -> parts.group("user")).distinct().count();
        long names = named.stream().map(parts -> parts.group("name")).distinct().count();
        return CourseSite.super.fits(entries) && 2 * users > names;
    }

    @Override
    public List<Share> share(List<Item> entries, Ids known) {
        return entries.stream().map(entry -> shareOf(entry, known)).toList();
    }

    @Override
    public Clock clock() {
        return Clock.MARKS_LATE_WORK;
    }

    @Override
    public boolean isExport(Sheet sheet) {
        Sheet.Row header = sheet.header();
        return header.columnOf("student", "lastname").isPresent() && header.columnOf("id").isPresent()
                && header.columnOf("section").isPresent();
    }

    @Override
    public Export readExport(Sheet sheet, List<Double> scaleStarts) {
        RosterSheet all = new RosterSheet(sheet);
        // Canvas puts rows of its own, with no id, above the students. One has the points possible.
        List<Sheet.Row> preamble = sheet.rows().stream().takeWhile(row -> all.idOf(row).isEmpty()).toList();
        RosterSheet students = new RosterSheet(sheet.keeping(row -> !preamble.contains(row) && !isTestUser(all, row)));
        List<GradeColumn> columns = new ArrayList<>();
        for (int column = 0; column < sheet.header().cells().size(); column++) {
            Matcher heading = ASSIGNMENT.matcher(sheet.header().at(column));
            if (heading.matches()) {
                columns.add(columnOf(students, column, heading.group(1), preamble));
            }
        }
        return new Export(this, sheet, students.toRoster(), columns, Map.of());
    }

    @Override
    public Optional<String> exportWanted() {
        return Optional.of("a fresh export of the gradebook as --roster");
    }

    @Override
    public boolean gradesAGroupAsOne() {
        return true;
    }

    @Override
    public boolean hasALatePolicy() {
        return true;
    }

    @Override
    public ImportFile importOf(Export export, GradeColumn column, List<NewGrade> grades) {
        String maximum = ((SiteScale.OutOf) column.scale().orElseThrow()).maximum();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Student", "ID", "Section", column.heading()));
        rows.add(List.of("Points Possible", "", "", maximum));
        for (NewGrade each : grades) {
            Roster.Member member = each.member();
            rows.add(List.of(Csv.inert(member.name()), Csv.inert(member.id()), Csv.inert(member.section()),
                    each.grade()));
        }
        return new ImportFile(rows, List.of());
    }

    @Override
    public boolean takesFeedback() {
        return true;
    }

    @Override
    public Optional<FeedbackFile> feedbackOn(SiteEntry entry, Feedback feedback, List<SourceFile> sources) {
        return CanvasFeedback.on(entry).map(file -> new FeedbackFile(file.name(), file.content(feedback, sources)));
    }

    @Override
    public boolean repeatsFeedback() {
        return true;
    }

    private static GradeColumn columnOf(RosterSheet students, int column, String title, List<Sheet.Row> preamble) {
        String heading = students.sheet().header().raw(column);
        String maximum = preamble.stream().map(row -> row.at(column)).filter(cell -> Numbers.parse(cell).isPresent())
                .findFirst().orElse("");
        Map<String, SiteCell> cells = students.cellsIn(column, Canvas::cellOf);
        if (cells.values().stream().allMatch(cell -> cell.state() == SiteCell.State.NOT_ASSIGNED)) {
            return GradeColumn.outOf(maximum, heading, title, Map.of()).closedBecause("The export has N/A for"
                    + " everyone. If " + title + " is graded anonymously, turn that off, and download again.");
        }
        return GradeColumn.outOf(maximum, heading, title, cells);
    }

    private static SiteCell cellOf(String text) {
        return switch (text.toUpperCase(Locale.ROOT)) {
            case "EX" -> new SiteCell(SiteCell.State.EXCUSED, "", "");
            case "N/A" -> new SiteCell(SiteCell.State.NOT_ASSIGNED, "", "");
            default -> SiteCell.of(text);
        };
    }

    /** The user of Student View. Its name depends on the language, but its login is a hash. */
    private static boolean isTestUser(RosterSheet roster, Sheet.Row row) {
        Sheet sheet = roster.sheet();
        return sheet.text(row, "sis user id").isEmpty() && (Names.areSame(roster.nameOf(row), "Test Student")
                || sheet.text(row, "sis login id").matches("[0-9a-f]{40}"));
    }

    private static Share shareOf(Item entry, Ids known) {
        Matcher parts = partsOf(entry).orElseThrow();
        List<Flag> doubts = List.of();
        Matcher other = NUMBERED.matcher(entry.name());
        boolean mayEndInANumber = other.matches() && known.find(parts.group("user")).isEmpty()
                && other.group("name").equals(parts.group("name") + "_" + parts.group("user"));
        if (mayEndInANumber && known.find(other.group("user")).isPresent()) {
            parts = other;
        } else if (mayEndInANumber) {
            doubts = List.of(Flag.Kind.WHOSE.because("this may be the work of " + other.group("user")
                    + ", whose name ends in " + parts.group("user")));
        }
        Student student = new Student(parts.group("user"), parts.group("name"),
                parts.group("late") == null ? Student.Status.HANDED_IN : Student.Status.LATE);
        long attachment = parts.group("attachment") == null ? 0 : Long.parseLong(parts.group("attachment"));
        return new Share(student, new Item.Renamed(parts.group("file"), entry), attachment, Optional.empty(), doubts);
    }

    private static Optional<Matcher> partsOf(Item entry) {
        for (Pattern pattern : List.of(ANONYMOUS, NAMED)) {
            Matcher parts = pattern.matcher(entry.name());
            if (parts.matches()) {
                boolean isDate = DATE.matcher(parts.group("user") + "_" + parts.group("attachment")).matches();
                return isDate ? Optional.empty() : Optional.of(parts);
            }
        }
        return Optional.empty();
    }
}
