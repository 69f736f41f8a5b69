package sudoku.grader.sheet;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Shows the dates and times of a workbook, which stores each as a number of days. A spreadsheet writes a date in the
 * order of its user's country, which the workbook does not tell, so here the year always comes first.
 *
 * @param countsFrom1904 whether the days are counted from 1904, as on an old Mac, and not from 1900
 */
record CellDates(boolean countsFrom1904) {
    private static final Pattern DATE_OR_TIME_LETTER = Pattern.compile("(?i)[ymdhs]");
    private static final int FIRST_DAY_OF_YEAR_10000 = 2_958_466;
    /** Spreadsheets count a 29 February 1900, which never was. */
    private static final int FIRST_DAY_OF_MARCH_1900 = 61;

    /** Takes a format's code, without any literal text. */
    static boolean isDateOrTime(String code) {
        return DATE_OR_TIME_LETTER.matcher(code).find();
    }

    /** This many days, as a cell with this code shows them. */
    String show(double days, String formatCode) {
        if (days < 0 || days >= FIRST_DAY_OF_YEAR_10000) {
            return "########";
        }
        String code = formatCode.toLowerCase(Locale.ROOT);
        Duration time = Duration.ofSeconds(Math.round(days * Duration.ofDays(1).toSeconds()));
        if (code.contains("[")) {
            return lengthOfTime(time, code);
        }
        LocalDateTime moment = dayZeroFor(days).atStartOfDay().plus(time);
        return moment.format(DateTimeFormatter.ofPattern(javaPatternFor(code), Locale.US));
    }

    /** A unit in square brackets does not start again from zero, so {@code [h]:mm} can show 27:00. */
    private static String lengthOfTime(Duration time, String code) {
        String seconds = code.contains("s") ? String.format(Locale.ROOT, ":%02d", time.toSecondsPart()) : "";
        if (code.contains("[h")) {
            return String.format(Locale.ROOT, "%d:%02d", time.toHours(), time.toMinutesPart()) + seconds;
        }
        return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }

    /** The letter m means minutes beside hours or seconds, and otherwise the month. */
    private static String javaPatternFor(String code) {
        if (!code.contains("h")) {
            return code.contains("s") ? "mm:ss" : "uuuu-MM-dd";
        }
        String date = code.contains("d") || code.contains("y") ? "uuuu-MM-dd " : "";
        String seconds = code.contains("s") ? ":ss" : "";
        return code.contains("am/pm") ? date + "h:mm" + seconds + " a" : date + "H:mm" + seconds;
    }

    private LocalDate dayZeroFor(double days) {
        if (countsFrom1904) {
            return LocalDate.of(1904, 1, 1);
        }
        return LocalDate.of(1899, 12, days < FIRST_DAY_OF_MARCH_1900 ? 31 : 30);
    }
}
