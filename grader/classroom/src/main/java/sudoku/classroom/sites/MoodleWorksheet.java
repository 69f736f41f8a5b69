package sudoku.classroom.sites;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.Numbers;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.roster.Teams;
import sudoku.common.files.TextDecoder;
import sudoku.common.text.Durations;
import sudoku.grader.results.Lateness;
import sudoku.grader.sheet.Csv;
import sudoku.grader.sheet.Sheet;

/** Moodle's offline grading worksheet, in any language. It is both Moodle's export and the file that it imports. */
final class MoodleWorksheet {
    private static final int FEWEST_HEADINGS = 3;
    private static final String COLUMN_TITLE = "The assignment";
    /** The part of a status, after any dash, that says how late the upload was: "Submitted - 2 days late". */
    private static final Pattern LATE = Pattern.compile("(?:^|\\p{Pd})(?<time>\\P{Pd}*?) ?\\blate\\b");
    /** In every language, a late upload's status has a dash and then a number. */
    private static final Pattern MAY_BE_LATE = Pattern.compile(".* - .*\\p{Nd}.*");
    private static final Pattern HAS_AN_UPLOAD = Pattern.compile("(?i)(submitted|draft).*");
    /** What "Grade can be changed" says of a locked grade, in the commonest languages. */
    private static final Pattern NO =
            Pattern.compile("(?iu)no|nein|non|nee|não|nie|ne|nej|nei|ei|nem|hayır|нет|ні|όχι|いいえ|否|아니오|아니요");
    /** What a spreadsheet would run. A lone dash is not that: it is Moodle's way to say that there is no date. */
    private static final Pattern FORMULA = Pattern.compile("(?s)[-+=@].+");
    private static final Pattern BEFORE_THE_DECIMALS = Pattern.compile("^\\d*[.,]?");

    private final Sheet sheet;
    private final MoodleColumns columns;

    MoodleWorksheet(Sheet sheet) {
        this.sheet = sheet;
        columns = MoodleColumns.in(sheet);
    }

    /** Reads a worksheet's file. Its headings may be in any language, so they are the first row of some width. */
    static Sheet readSheet(Path file, TextDecoder decoder) {
        return Sheet.read(file, decoder, MoodleWorksheet::isWideEnough,
                "Identifier, Grade and more, as Moodle's worksheet has");
    }

    boolean isEnglish() {
        return MoodleColumns.isEnglish(sheet);
    }

    /** The participants. The roster's heading for ids is Moodle's word for a participant. */
    Roster roster() {
        int teamColumn = sheet.header().columnOf("group").orElse(MoodleColumns.ABSENT);
        String firstIdentifier = sheet.rows().get(0).at(columns.identifier());
        String wordForParticipant = firstIdentifier.replaceAll("\\d", "").strip();
        return new Roster(membersWithTeamsIn(teamColumn), wordForParticipant);
    }

    /** In another language than English, the teams' column is the one that has the names of the download's folders. */
    Teams teams(List<String> folderNames) {
        if (isEnglish()) {
            return new Teams(roster().members());
        }
        Set<String> teamNames = new HashSet<>(folderNames.stream().map(Names::letters).toList());
        for (Sheet.Row row : sheet.rows()) {
            teamNames.remove(Names.letters(row.at(columns.name())));
        }
        for (int column = columns.identifier() + 2; column < columns.grade(); column++) {
            for (String value : MoodleColumns.valuesIn(sheet, column)) {
                if (teamNames.contains(Names.letters(unescaped(value)))) {
                    return new Teams(membersWithTeamsIn(column));
                }
            }
        }
        return Teams.NONE;
    }

    /** The grades. For a scale of words, it takes the percentage at which each word but the lowest begins. */
    GradeColumn gradeColumn(List<Double> scaleStarts) {
        List<String> maximums = MoodleColumns.valuesIn(sheet, columns.maximum());
        if (maximums.size() > 1) {
            return blockedColumn("The worksheet has several maximum grades: " + String.join("; ", maximums) + ".");
        } else if (maximums.isEmpty() || !MoodleColumns.isMaximumOrScale(maximums.get(0))) {
            return blockedColumn(
                    "The worksheet has no maximum grade. Give the assignment one on Moodle, and download it again.");
        }
        String maximum = maximums.get(0);
        if (Numbers.parse(maximum).isPresent()) {
            // Moodle shows each grade to as many places as it shows the maximum.
            int places = BEFORE_THE_DECIMALS.matcher(maximum).replaceFirst("").length();
            return openColumn(SiteScale.OutOf.cappedAt(maximum, places));
        }
        List<String> words = List.of(MoodleColumns.LINE_BREAK.split(maximum));
        if (scaleStarts.size() != words.size() - 1) {
            return blockedColumn("Moodle takes only the words " + String.join(", ", words) + ". With --scale, give the"
                    + " percentage at which each but the first begins, such as --scale " + evenStartsFor(words) + ".");
        }
        return openColumn(new SiteScale.Words(words, scaleStarts));
    }

    /** What it says of each participant's upload, by their id. Those who have no upload are left out. */
    Map<String, UploadStatus> statuses() {
        Map<String, UploadStatus> statuses = new HashMap<>();
        for (Sheet.Row row : sheet.rows()) {
            Optional<UploadStatus> status = isEnglish() ? statusInEnglish(row) : statusInAnotherLanguage(row);
            if (status.isPresent()) {
                statuses.put(idOf(row), status.get());
            }
        }
        return statuses;
    }

    /** The headings, and the rows of just these grades, for Moodle to import. */
    List<List<String>> filledIn(List<NewGrade> grades) {
        Map<String, NewGrade> gradesById = new HashMap<>();
        for (NewGrade grade : grades) {
            gradesById.put(grade.member().id(), grade);
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(new ArrayList<>(sheet.header().cells()));
        for (Sheet.Row row : sheet.rows()) {
            NewGrade grade = gradesById.get(idOf(row));
            if (grade != null) {
                rows.add(filledIn(row, grade));
            }
        }
        // The worksheet has lost the comments' layout, and Moodle would store them so. If anyone's comment must stay as
        // it is, or the site's language is not that of the grader's comments, the whole column is left out.
        boolean mustKeepAComment = grades.stream().anyMatch(grade -> grade.comment().isEmpty());
        if (columns.hasComments() && (mustKeepAComment || !isEnglish())) {
            for (List<String> cells : rows) {
                cells.remove(columns.comments());
            }
        }
        return rows;
    }

    private List<String> filledIn(Sheet.Row row, NewGrade grade) {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < sheet.header().cells().size(); column++) {
            // A cell may have text that a student wrote.
            String cell = row.raw(column);
            cells.add(FORMULA.matcher(cell).matches() ? Csv.inert(cell) : cell);
        }
        cells.set(columns.grade(), grade.grade());
        if (columns.hasComments()) {
            cells.set(columns.comments(), grade.comment().orElse(""));
        }
        return cells;
    }

    private GradeColumn openColumn(SiteScale scale) {
        return new GradeColumn(GradeColumn.NO_HEADING, COLUMN_TITLE, Optional.of(scale), Optional.empty(), cells());
    }

    private GradeColumn blockedColumn(String why) {
        return new GradeColumn(GradeColumn.NO_HEADING, COLUMN_TITLE, Optional.empty(), Optional.of(why), cells());
    }

    private Map<String, SiteCell> cells() {
        Map<String, SiteCell> cells = new HashMap<>();
        for (Sheet.Row row : sheet.rows()) {
            cells.put(idOf(row), new SiteCell(stateOf(row), row.at(columns.grade()), row.at(columns.comments())));
        }
        return cells;
    }

    private static String evenStartsFor(List<String> words) {
        StringJoiner starts = new StringJoiner(",");
        for (int step = 1; step < words.size(); step++) {
            starts.add(Integer.toString(100 * step / words.size()));
        }
        return starts.toString();
    }

    private SiteCell.State stateOf(Sheet.Row row) {
        if (isLocked(row)) {
            return SiteCell.State.LOCKED;
        }
        return sheet.text(row, "status").startsWith("Reopened") ? SiteCell.State.REOPENED : SiteCell.State.OPEN;
    }

    private boolean isLocked(Sheet.Row row) {
        if (isEnglish()) {
            return isNo(sheet.text(row, "grade can be changed"));
        }
        // That column follows the maximum, unless the state of a marking workflow comes between them.
        return isNo(row.at(columns.maximum() + 1)) || isNo(row.at(columns.maximum() + 2));
    }

    private static boolean isNo(String cell) {
        return NO.matcher(cell).matches();
    }

    private Optional<UploadStatus> statusInEnglish(Sheet.Row row) {
        String status = sheet.text(row, "status");
        if (!HAS_AN_UPLOAD.matcher(status).matches()) {
            return Optional.empty();
        }
        String time = sheet.text(row, "last modified (submission)");
        return Optional.of(new UploadStatus(latenessIn(status), time, status.startsWith("Draft")));
    }

    private static Lateness latenessIn(String status) {
        Matcher late = LATE.matcher(status);
        if (!late.find()) {
            return Lateness.of(Duration.ZERO);
        }
        Optional<Duration> time = Durations.parse(late.group("time"));
        if (time.isEmpty()) {
            return Lateness.REPORTED;
        }
        // Moodle rounds down, so "1 day" is more than a day.
        return Lateness.of(time.get().plusSeconds(1));
    }

    private Optional<UploadStatus> statusInAnotherLanguage(Sheet.Row row) {
        Lateness lateness = Lateness.of(Duration.ZERO);
        for (int column = columns.identifier() + 1; column < columns.grade(); column++) {
            if (MAY_BE_LATE.matcher(row.at(column)).matches()) {
                lateness = Lateness.UNKNOWN;
            }
        }
        // The time of an upload, if there is one, comes after the maximum and before the time of the grade.
        int timeOfTheGrade = sheet.header().cells().size() - (columns.hasComments() ? 2 : 1);
        for (int column = columns.maximum() + 1; column < timeOfTheGrade; column++) {
            if (MoodleColumns.isTime(row.at(column))) {
                boolean isKnownToBeADraft = false;
                return Optional.of(new UploadStatus(lateness, row.at(column), isKnownToBeADraft));
            }
        }
        return Optional.empty();
    }

    private List<Roster.Member> membersWithTeamsIn(int teamColumn) {
        List<Roster.Member> members = new ArrayList<>();
        for (Sheet.Row row : sheet.rows()) {
            String section = "";
            String email = MoodleColumns.emailIn(row, columns.grade());
            String team = unescaped(row.at(teamColumn));
            members.add(new Roster.Member(idOf(row), row.at(columns.name()), section, email, team));
        }
        return members;
    }

    private String idOf(Sheet.Row row) {
        return row.at(columns.identifier()).replaceAll("\\D", "");
    }

    private static String unescaped(String team) {
        return team.replace("&amp;", "&").replace("&lt;", "<").replace("&gt;", ">");
    }

    private static boolean isWideEnough(Sheet.Row row) {
        return row.cells().stream().filter(cell -> !cell.isBlank()).count() >= FEWEST_HEADINGS;
    }
}
