package sudoku.classroom.sites;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.roster.IdFinder;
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
    /** The attachment's number and the file's own name. Text or a link that was typed in has no number. */
    private static final String ENDING = "_(?:(?<attachment>\\d{1,18})_|(?=(text|link)\\.html$))(?<file>.+)";
    /** With anonymous grading: {@code anon_Ab3xZ_77_Mine.java}. */
    private static final Pattern ANONYMOUS =
            Pattern.compile("(?<name>)(?<late>LATE_)?anon_(?<user>[A-Za-z0-9]+)" + ENDING);
    /** The usual form, whose name has no capitals: {@code kingada_501_77_Mine.java}. */
    private static final Pattern NAMED = Pattern.compile("(?<name>\\P{Lu}*?)_(?<late>LATE_)?(?<user>\\d+)" + ENDING);
    /** The other way to read a name that ends in a number: {@code team_7_501_77_Mine.java}. */
    private static final Pattern NAME_ENDING_IN_A_NUMBER =
            Pattern.compile("(?<name>\\P{Lu}*?_\\d{1,3})_(?<late>LATE_)?(?<user>\\d+)" + ENDING);
    /** A year and a month, or a day and a time, where the user and the attachment would be. */
    private static final Pattern DATE =
            Pattern.compile("(19|20)\\d\\d_\\d\\d?|20\\d\\d[01]\\d[0-3]\\d_\\d{4}(\\d\\d)?");
    /** The title and Canvas's id for the assignment: {@code Lab (77)}. */
    private static final Pattern ASSIGNMENT_HEADING = Pattern.compile("(?<title>.+) \\(\\d+\\)");
    private static final Pattern HASHED_LOGIN = Pattern.compile("[0-9a-f]{40}");

    @Override
    public String name() {
        return "Canvas";
    }

    @Override
    public boolean recognizes(Item entry) {
        return !entry.isFolder() && parseName(entry).isPresent();
    }

    /** A user has one name. If many names share a number, then the numbers are not Canvas's users. */
    @Override
    public boolean isDownload(List<Item> entries) {
        Set<String> users = new HashSet<>();
        Set<String> names = new HashSet<>();
        for (Item entry : entries) {
            Optional<Matcher> parsed = parseName(entry);
            if (parsed.isPresent()) {
                users.add(parsed.get().group("user"));
                names.add(parsed.get().group("name"));
            }
        }
        return CourseSite.super.isDownload(entries) && 2 * users.size() > names.size();
    }

    @Override
    public List<UploadPart> splitByStudent(List<Item> entries, IdFinder known) {
        return entries.stream().map(entry -> partOf(entry, known)).toList();
    }

    @Override
    public TimeInfo timeInfo() {
        return TimeInfo.MARKS_LATE_WORK;
    }

    @Override
    public boolean isExportHeader(Sheet.Row header) {
        return header.columnOf("student", "lastname").isPresent() && header.columnOf("id").isPresent()
                && header.columnOf("section").isPresent();
    }

    @Override
    public Export readExport(Sheet sheet, List<Double> scaleStarts) {
        RosterSheet all = new RosterSheet(sheet);
        // Canvas puts rows of its own, with no id, above the students. One has the points possible.
        List<Sheet.Row> preamble = sheet.rows().stream().takeWhile(row -> all.idOf(row).isEmpty()).toList();
        Sheet studentRows = sheet.keeping(row -> !preamble.contains(row) && !isTestUser(all, row));
        RosterSheet students = new RosterSheet(studentRows);
        List<GradeColumn> columns = new ArrayList<>();
        for (int column = 0; column < sheet.header().cells().size(); column++) {
            Matcher heading = ASSIGNMENT_HEADING.matcher(sheet.header().at(column));
            if (heading.matches()) {
                columns.add(columnOf(students, column, heading.group("title"), preamble));
            }
        }
        return new Export(this, sheet, students.toRoster(), columns, Map.of());
    }

    @Override
    public Optional<String> askForExport() {
        return Optional.of("a fresh export of the gradebook as --roster");
    }

    @Override
    public boolean gradesGroupAsOne() {
        return true;
    }

    @Override
    public boolean hasLatePolicy() {
        return true;
    }

    @Override
    public ImportFile importOf(Export export, GradeColumn column, List<NewGrade> grades) {
        // Every column that this class reads has numbers for grades.
        SiteScale.OutOf scale = (SiteScale.OutOf) column.scale().orElseThrow();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Student", "ID", "Section", column.heading()));
        rows.add(List.of("Points Possible", "", "", scale.maximum()));
        for (NewGrade grade : grades) {
            Roster.Member member = grade.member();
            rows.add(List.of(Csv.inert(member.name()), Csv.inert(member.id()), Csv.inert(member.section()),
                    grade.grade()));
        }
        return new ImportFile(rows, List.of());
    }

    @Override
    public boolean takesFeedback() {
        return true;
    }

    @Override
    public Optional<FeedbackFile> feedbackOn(SiteReference reference, Feedback feedback, List<SourceFile> sources) {
        return CanvasFeedback.on(reference).map(file -> file.write(feedback, sources));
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
            return GradeColumn.outOf(maximum, heading, title, Map.of()).blockedBecause("The export has N/A for"
                    + " everyone. If " + title + " is graded anonymously, turn that off, and download again.");
        }
        return GradeColumn.outOf(maximum, heading, title, cells);
    }

    private static SiteCell cellOf(String text) {
        return switch (text.toUpperCase(Locale.ROOT)) {
            case "EX" -> SiteCell.withoutGrade(SiteCell.State.EXCUSED);
            case "N/A" -> SiteCell.withoutGrade(SiteCell.State.NOT_ASSIGNED);
            default -> SiteCell.of(text);
        };
    }

    /** The made-up user of Canvas's Student View. Its name depends on the language, but its login is a hash. */
    private static boolean isTestUser(RosterSheet roster, Sheet.Row row) {
        Sheet sheet = roster.sheet();
        boolean hasTestName = Names.areSame(roster.nameOf(row), "Test Student");
        boolean hasHashedLogin = HASHED_LOGIN.matcher(sheet.text(row, "sis login id")).matches();
        return sheet.text(row, "sis user id").isEmpty() && (hasTestName || hasHashedLogin);
    }

    /** In {@code team_7_501_77_Mine.java} the user may be 7 or 501. The ids that the class has decide, if they can. */
    private static UploadPart partOf(Item entry, IdFinder known) {
        Matcher usual = parseName(entry).orElseThrow();
        Matcher other = NAME_ENDING_IN_A_NUMBER.matcher(entry.name());
        boolean hasTwoReadings =
                other.matches() && other.group("name").equals(usual.group("name") + "_" + usual.group("user"));
        if (!hasTwoReadings || known.has(usual.group("user"))) {
            return partAsRead(entry, usual, List.of());
        } else if (known.has(other.group("user"))) {
            return partAsRead(entry, other, List.of());
        }
        Flag doubt = Flag.Kind.WHOSE.because("this may be the work of " + other.group("user")
                + ", whose name ends in " + usual.group("user"));
        return partAsRead(entry, usual, List.of(doubt));
    }

    private static UploadPart partAsRead(Item entry, Matcher name, List<Flag> doubts) {
        Student.Status status = name.group("late") == null ? Student.Status.HANDED_IN : Student.Status.LATE;
        Student student = new Student(name.group("user"), name.group("name"), status);
        long attachment = name.group("attachment") == null ? 0 : Long.parseLong(name.group("attachment"));
        Item renamed = new Item.Renamed(name.group("file"), entry);
        return new UploadPart(student, renamed, attachment, Optional.empty(), doubts);
    }

    private static Optional<Matcher> parseName(Item entry) {
        for (Pattern pattern : List.of(ANONYMOUS, NAMED)) {
            Matcher name = pattern.matcher(entry.name());
            if (name.matches()) {
                boolean isDate = DATE.matcher(name.group("user") + "_" + name.group("attachment")).matches();
                return isDate ? Optional.empty() : Optional.of(name);
            }
        }
        return Optional.empty();
    }
}
