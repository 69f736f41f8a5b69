package sudoku.classroom.sites;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.Numbers;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.roster.Teams;
import sudoku.common.errors.BadInputException;
import sudoku.common.text.Durations;
import sudoku.grader.results.Lateness;
import sudoku.grader.sheet.Csv;
import sudoku.grader.sheet.Sheet;

/**
 * Moodle's offline grading worksheet. Its headings are in the site's language, so where they are not English the
 * columns are told by what they hold: the ids come first, and the grade just before the maximum or the scale.
 */
final class MoodleWorksheet {
    private static final int ABSENT = -1;
    private static final String IDENTIFIER = "\\D+?\\s?\\d+";
    private static final String MAXIMUM = "[1-9]\\d{0,3}([.,]\\d{1,2})?";
    private static final String EMAIL = "\\S+@\\S+";
    /** The worksheet has three spaces in place of each line break. */
    private static final String LINE_BREAK = "\\h{3,}|\\h*\\R\\s*";
    private static final Pattern LATE = Pattern.compile("(?:^|\\p{Pd})(\\P{Pd}*?) ?\\blate\\b");
    /** What "Grade can be changed" says of a locked grade, in the commonest languages. */
    private static final String NO = "(?iu)no|nein|non|nee|não|nie|ne|nej|nei|ei|nem|hayır|нет|ні|όχι|いいえ|否|아니오|아니요";

    private final Sheet sheet;
    private final Sheet.Row header;
    private final int identifier;
    private final int grade;
    private final int maximum;
    private final int name;
    private final int comments;

    MoodleWorksheet(Sheet sheet) {
        this.sheet = sheet;
        header = sheet.header();
        if (sheet.rows().isEmpty()) {
            throw new BadInputException(sheet.file() + " lists no student.");
        }
        identifier = header.columnOf("identifier").orElse(0);
        for (Sheet.Row row : sheet.rows()) {
            if (!row.at(identifier).matches(IDENTIFIER)) {
                throw sheet.mistake(row, "'" + row.at(identifier) + "' is not an identifier such as Participant 123.");
            }
        }
        comments = isEnglish() ? header.columnOf("feedback comments").orElse(ABSENT) : findComments();
        maximum = header.columnOf("grade").isPresent() ? header.columnOf("maximum grade", "scale").orElse(ABSENT)
                : findMaximum();
        grade = header.columnOf("grade").orElse(maximum - 1);
        name = isEnglish() ? header.columnOf("full name").orElse(ABSENT) : findNames();
    }

    boolean isEnglish() {
        return header.columnOf("identifier").isPresent();
    }

    /** The participants. The roster's heading for ids is Moodle's word for a participant. */
    Roster roster() {
        return new Roster(membersWithTeamsIn(header.columnOf("group").orElse(ABSENT)),
                sheet.rows().get(0).at(identifier).replaceAll("\\d", "").strip());
    }

    /** In another language than English, the teams' column is the one that has the names of the download's folders. */
    Teams teams(List<String> folderNames) {
        if (isEnglish()) {
            return new Teams(roster().members());
        }
        Set<String> unexplained = folderNames.stream().map(Names::letters).collect(Collectors.toSet());
        sheet.rows().forEach(row -> unexplained.remove(Names.letters(row.at(name))));
        for (int column = identifier + 2; column < grade; column++) {
            if (valuesIn(column).stream().map(team -> Names.letters(unescaped(team))).anyMatch(unexplained::contains)) {
                return new Teams(membersWithTeamsIn(column));
            }
        }
        return Teams.NONE;
    }

    /** The grades. For a scale of words, it takes the percentage at which each word but the lowest begins. */
    GradeColumn column(List<Double> starts) {
        Map<String, SiteCell> cells = new HashMap<>();
        sheet.rows().forEach(row -> cells.put(idOf(row), new SiteCell(stateOf(row), row.at(grade), row.at(comments))));
        GradeColumn unscaled = new GradeColumn("", "The assignment", Optional.empty(), Optional.empty(), cells);
        List<String> maximums = valuesIn(maximum);
        if (maximums.size() != 1 || !isAMaximumOrAScale(maximums.get(0))) {
            return unscaled.closedBecause(maximums.size() < 2
                    ? "The worksheet has no maximum grade. Give the assignment one on Moodle, and download it again."
                    : "The worksheet has several maximum grades: " + String.join("; ", maximums) + ".");
        }
        String top = maximums.get(0);
        List<String> words = List.of(top.split(LINE_BREAK));
        boolean isNumber = Numbers.parse(top).isPresent();
        if (!isNumber && starts.size() != words.size() - 1) {
            String evenSteps = IntStream.range(1, words.size())
                    .mapToObj(step -> Integer.toString(100 * step / words.size())).collect(Collectors.joining(","));
            return unscaled.closedBecause("Moodle takes only the words " + String.join(", ", words) + ". With --scale,"
                    + " give the percentage at which each but the first begins, such as --scale " + evenSteps + ".");
        }
        // Moodle shows each grade to as many places as it shows the maximum.
        int places = top.replaceFirst("^\\d*[.,]?", "").length();
        SiteScale scale = isNumber ? new SiteScale.OutOf(top, true, places) : new SiteScale.Words(words, starts);
        return new GradeColumn("", unscaled.title(), Optional.of(scale), Optional.empty(), cells);
    }

    /** What it says of each participant's upload. A reopened attempt has no upload yet, so its lateness is nobody's. */
    Map<String, UploadReport> reports() {
        Map<String, UploadReport> reports = new HashMap<>();
        for (Sheet.Row row : sheet.rows()) {
            String status = sheet.text(row, "status");
            if (!isEnglish()) {
                reportInAnotherLanguage(row).ifPresent(report -> reports.put(idOf(row), report));
            } else if (status.matches("(?i)(submitted|draft).*")) {
                reports.put(idOf(row), new UploadReport(latenessIn(status),
                        sheet.text(row, "last modified (submission)"), status.startsWith("Draft")));
            }
        }
        return reports;
    }

    /**
     * The headings, and the rows of just these grades. Moodle stores any comment that differs from its own, and the
     * worksheet has them flattened. So if one row's comment must stay, or the language is not ours, the column goes.
     */
    List<List<String>> filledIn(List<NewGrade> grades) {
        Map<String, NewGrade> byId =
                grades.stream().collect(Collectors.toMap(each -> each.member().id(), each -> each));
        List<List<String>> rows = new ArrayList<>(List.of(new ArrayList<>(header.cells())));
        for (Sheet.Row row : sheet.rows()) {
            NewGrade given = byId.get(idOf(row));
            if (given != null) {
                List<String> cells = inertCellsOf(row);
                cells.set(grade, given.grade());
                if (comments != ABSENT) {
                    cells.set(comments, given.comment().orElse(""));
                }
                rows.add(cells);
            }
        }
        if (comments != ABSENT && (!isEnglish() || grades.stream().anyMatch(each -> each.comment().isEmpty()))) {
            rows.forEach(cells -> cells.remove(comments));
        }
        return rows;
    }

    /** A row may have a student's text. A lone dash is Moodle's own, for a date that there is not. */
    private List<String> inertCellsOf(Sheet.Row row) {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < header.cells().size(); column++) {
            String cell = row.raw(column);
            cells.add(cell.matches("(?s)[-+=@].+") ? Csv.inert(cell) : cell);
        }
        return cells;
    }

    private SiteCell.State stateOf(Sheet.Row row) {
        // The state of a marking workflow may come between the maximum and this column.
        List<String> canBeChanged = isEnglish() ? List.of(sheet.text(row, "grade can be changed"))
                : List.of(row.at(maximum + 1), row.at(maximum + 2));
        if (canBeChanged.stream().anyMatch(cell -> cell.matches(NO))) {
            return SiteCell.State.LOCKED;
        }
        return sheet.text(row, "status").startsWith("Reopened") ? SiteCell.State.REOPENED : SiteCell.State.OPEN;
    }

    private static Lateness latenessIn(String status) {
        Matcher late = LATE.matcher(status);
        if (!late.find()) {
            return Lateness.of(Duration.ZERO);
        }
        // Moodle rounds down, so "1 day" is more than a day.
        return Durations.parse(late.group(1)).map(time -> Lateness.of(time.plusSeconds(1))).orElse(Lateness.REPORTED);
    }

    /** In every language, a late upload's status has a dash and then a time. So one with no such part was on time. */
    private Optional<UploadReport> reportInAnotherLanguage(Sheet.Row row) {
        boolean mayBeLate = IntStream.range(identifier + 1, grade).mapToObj(row::at)
                .anyMatch(cell -> cell.matches(".* - .*\\p{Nd}.*"));
        // The time of an upload, if there is one, comes after the maximum and before the time of the grade.
        int lastTime = header.cells().size() - (comments == ABSENT ? 1 : 2);
        Lateness lateness = mayBeLate ? Lateness.UNKNOWN : Lateness.of(Duration.ZERO);
        return IntStream.range(maximum + 1, lastTime).mapToObj(row::at).filter(MoodleWorksheet::isTime).findFirst()
                .map(time -> new UploadReport(lateness, time, false));
    }

    /** The comments come last, if they are turned on. Otherwise the time of the grade does. */
    private int findComments() {
        int last = header.cells().size() - 1;
        boolean hasTimes = sheet.rows().stream().allMatch(row -> row.at(last).equals("-") || isTime(row.at(last)));
        return hasTimes ? ABSENT : last;
    }

    private int findMaximum() {
        for (int column = header.cells().size() - 2; column > 1; column--) {
            List<String> values = valuesIn(column);
            if (values.size() == 1 && isAMaximumOrAScale(values.get(0))
                    && 2 * filledCellsIn(column) >= sheet.rows().size()) {
                return column;
            }
        }
        throw sheet.mistake(header, "there is no column Grade, nor one of maximum grades to find it by.");
    }

    /** The names follow the ids. With blind marking the status does, and there are no addresses either. */
    private int findNames() {
        int next = identifier + 1;
        boolean hasAddresses = sheet.rows().stream().anyMatch(row -> !emailOf(row).isEmpty());
        boolean mostDiffer = 2 * valuesIn(next).size() > sheet.rows().size();
        boolean looksLikeAStatus = next + 1 == grade || valuesIn(next).stream().anyMatch(cell -> cell.contains(" - "));
        return hasAddresses || mostDiffer && !looksLikeAStatus ? next : ABSENT;
    }

    private List<Roster.Member> membersWithTeamsIn(int team) {
        return sheet.rows().stream()
                .map(row -> new Roster.Member(idOf(row), row.at(name), "", emailOf(row), unescaped(row.at(team))))
                .toList();
    }

    private String idOf(Sheet.Row row) {
        return row.at(identifier).replaceAll("\\D", "");
    }

    private String emailOf(Sheet.Row row) {
        return IntStream.range(0, grade).mapToObj(row::at).filter(cell -> cell.matches(EMAIL)).findFirst().orElse("");
    }

    private static String unescaped(String team) {
        return team.replace("&amp;", "&").replace("&lt;", "<").replace("&gt;", ">");
    }

    private static boolean isAMaximumOrAScale(String cell) {
        return cell.matches(MAXIMUM) || cell.split(LINE_BREAK).length > 1;
    }

    private static boolean isTime(String cell) {
        return cell.matches(".*\\d{4}.*\\d[:.]\\d\\d\\b.{0,6}");
    }

    private long filledCellsIn(int column) {
        return sheet.rows().stream().filter(row -> !row.at(column).isEmpty()).count();
    }

    private List<String> valuesIn(int column) {
        return sheet.rows().stream().map(row -> row.raw(column).strip()).filter(cell -> !cell.isEmpty()).distinct()
                .toList();
    }
}
