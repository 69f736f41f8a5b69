package sudoku.classroom.roster;

import java.text.Normalizer;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Numbers as people and course sites write them. */
public final class Numbers {
    /** A minus sign or an en dash, as word processors write them. */
    private static final Pattern OTHER_MINUS = Pattern.compile("[\\u2212\\u2013]");
    /** The apostrophe by which a spreadsheet marks text, or any space. */
    private static final Pattern PADDING = Pattern.compile("^'| ");
    /** An accountant writes -5 as (5). */
    private static final Pattern IN_BRACKETS = Pattern.compile("^\\((.*)\\)$");
    /** Such as 1,000.50 or 1.000,50. */
    private static final Pattern WITH_THOUSANDS = Pattern.compile("^(\\d)[,.](\\d{3}[,.]\\d+)$");
    /** Up to four digits before the point. Exactly three after it are refused, since 1.000 may mean a thousand. */
    private static final Pattern POINTS =
            Pattern.compile("[-+]?(\\d{1,4}|\\d{0,4}\\.(\\d{1,2}|\\d{4,})|\\d\\.\\d+E[-+]0[0-3])");

    private Numbers() {
    }

    /** A number of points, with either decimal mark, any minus sign, or the brackets of an accountant. */
    public static OptionalDouble parse(String written) {
        String text = Normalizer.normalize(written, Normalizer.Form.NFKC);
        text = OTHER_MINUS.matcher(text).replaceAll("-");
        text = PADDING.matcher(text).replaceAll("");
        text = IN_BRACKETS.matcher(text).replaceFirst("-$1");
        text = WITH_THOUSANDS.matcher(text).replaceFirst("$1$2");
        text = text.replace(',', '.');
        if (!POINTS.matcher(text).matches()) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(Double.parseDouble(text));
    }
}
