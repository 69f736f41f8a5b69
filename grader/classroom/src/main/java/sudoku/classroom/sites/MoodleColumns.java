package sudoku.classroom.sites;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import sudoku.common.errors.BadInputException;
import sudoku.grader.sheet.Sheet;

/**
 * Where a Moodle worksheet has each thing. Its headings are in the site's language, so if they are not English, the
 * columns are told by what they hold: the ids come first, and the grade just before the maximum or the scale.
 *
 * <p>A column that the worksheet lacks is {@link #ABSENT}, and each row is empty there.
 */
record MoodleColumns(int identifier, int name, int grade, int maximum, int comments) {
    static final int ABSENT = -1;
    /** The worksheet has three spaces in place of each line break. */
    static final Pattern LINE_BREAK = Pattern.compile("\\h{3,}|\\h*\\R\\s*");

    /** A word and a number, such as {@code Participant 123}. */
    private static final Pattern IDENTIFIER = Pattern.compile("\\D+?\\s?\\d+");
    private static final Pattern MAXIMUM = Pattern.compile("[1-9]\\d{0,3}([.,]\\d{1,2})?");
    private static final Pattern EMAIL = Pattern.compile("\\S+@\\S+");
    /** In any language: a year, later the hour and the minutes, and perhaps a little more, such as "PM". */
    private static final Pattern TIME = Pattern.compile(".*\\d{4}.*\\d[:.]\\d\\d\\b.{0,6}");

    /** Finds the columns. A sheet that is no worksheet is refused. */
    static MoodleColumns in(Sheet sheet) {
        Sheet.Row header = sheet.header();
        int identifier = header.columnOf("identifier").orElse(0);
        requireIdentifiers(sheet, identifier);
        int maximum = findMaximum(sheet);
        int grade = header.columnOf("grade").orElse(maximum - 1);
        if (isEnglish(sheet)) {
            int name = header.columnOf("full name").orElse(ABSENT);
            int comments = header.columnOf("feedback comments").orElse(ABSENT);
            return new MoodleColumns(identifier, name, grade, maximum, comments);
        }
        return new MoodleColumns(identifier, findNames(sheet, identifier, grade), grade, maximum, findComments(sheet));
    }

    static boolean isEnglish(Sheet sheet) {
        return sheet.header().columnOf("identifier").isPresent();
    }

    boolean hasComments() {
        return comments != ABSENT;
    }

    /** The row's e-mail address, which is somewhere before its grade; empty if it has none. */
    static String emailIn(Sheet.Row row, int gradeColumn) {
        for (int column = 0; column < gradeColumn; column++) {
            if (EMAIL.matcher(row.at(column)).matches()) {
                return row.at(column);
            }
        }
        return "";
    }

    /** The different values in a column, apart from the empty one. */
    static List<String> valuesIn(Sheet sheet, int column) {
        Set<String> values = new LinkedHashSet<>();
        for (Sheet.Row row : sheet.rows()) {
            values.add(row.raw(column).strip());
        }
        values.remove("");
        return List.copyOf(values);
    }

    /** A scale has a word on each of several lines. */
    static boolean isMaximumOrScale(String cell) {
        return MAXIMUM.matcher(cell).matches() || LINE_BREAK.split(cell).length > 1;
    }

    static boolean isTime(String cell) {
        return TIME.matcher(cell).matches();
    }

    private static void requireIdentifiers(Sheet sheet, int column) {
        if (sheet.rows().isEmpty()) {
            throw new BadInputException(sheet.file() + " lists no student.");
        }
        for (Sheet.Row row : sheet.rows()) {
            if (!IDENTIFIER.matcher(row.at(column)).matches()) {
                throw sheet.mistake(row, "'" + row.at(column) + "' is not an identifier such as Participant 123.");
            }
        }
    }

    /** With no English heading, it is the last column in which at least half of the rows have one same maximum. */
    private static int findMaximum(Sheet sheet) {
        Sheet.Row header = sheet.header();
        if (header.columnOf("grade").isPresent()) {
            return header.columnOf("maximum grade", "scale").orElse(ABSENT);
        }
        for (int column = header.cells().size() - 2; column > 1; column--) {
            List<String> values = valuesIn(sheet, column);
            if (values.size() == 1 && isMaximumOrScale(values.get(0)) && isHalfFilled(sheet, column)) {
                return column;
            }
        }
        throw sheet.mistake(header, "there is no column Grade, nor one of maximum grades to find it by.");
    }

    private static boolean isHalfFilled(Sheet sheet, int column) {
        long filled = sheet.rows().stream().filter(row -> !row.at(column).isEmpty()).count();
        return 2 * filled >= sheet.rows().size();
    }

    /** The names follow the ids. With blind marking the status follows them, and there are no e-mail addresses. */
    private static int findNames(Sheet sheet, int identifier, int grade) {
        int next = identifier + 1;
        if (sheet.rows().stream().anyMatch(row -> !emailIn(row, grade).isEmpty())) {
            return next;
        }
        List<String> values = valuesIn(sheet, next);
        boolean mostDiffer = 2 * values.size() > sheet.rows().size();
        boolean looksLikeAStatus = next + 1 == grade || values.stream().anyMatch(cell -> cell.contains(" - "));
        return mostDiffer && !looksLikeAStatus ? next : ABSENT;
    }

    /** The comments come last, if they are turned on. Otherwise the time of the grade does. */
    private static int findComments(Sheet sheet) {
        int last = sheet.header().cells().size() - 1;
        boolean hasTimes = sheet.rows().stream().allMatch(row -> row.at(last).equals("-") || isTime(row.at(last)));
        return hasTimes ? ABSENT : last;
    }
}
