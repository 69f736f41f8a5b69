package sudoku.grader.sheet;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A spreadsheet's code for how a cell shows its number, such as {@code 0.0%} or {@code h:mm}.
 *
 * <p>A workbook stores 85% as 0.85, and a date as a count of days. Either could pass for a mark, so a cell is read as
 * it is shown. Only what would get in a reader's way is left out: separators between digits, exponents, and zeros
 * after the last decimal.
 */
final class NumberFormatCode {
    /** A spreadsheet shows 15 digits, and so hides that 17.4 is stored as 17.399999999999999. */
    private static final MathContext DIGITS_SHOWN = new MathContext(15);
    /** Text that is shown as it stands: in quotes, after a backslash, or a currency's sign. Each has a group. */
    private static final String LITERAL = "\"([^\"]*)\"|\\\\(.)|\\[\\$([^-\\]]*)[^\\]]*]";
    /** Padding, or a colour or a condition in square brackets. Hours, minutes and seconds may be in brackets too. */
    private static final Pattern NOT_SHOWN = Pattern.compile("[_*].|\\[(?![hmsHMS]+])[^\\]]*]");
    /** What stands for the number itself, such as {@code #,##0.00} or {@code 0.00E+00}. */
    private static final Pattern DIGITS =
            Pattern.compile("(?i:General)|[0#?][0#?,]*(?:\\.[0#?]*)?(?:[Ee][-+]0+)?|\\.[0#?]+");
    /** A code is a series of those, and of single characters. */
    private static final Pattern PIECE = Pattern.compile(LITERAL + "|" + NOT_SHOWN + "|" + DIGITS + "|.");
    /** The group is the denominator, or a question mark for each digit that it may have. */
    private static final Pattern FRACTION = Pattern.compile("[0#?]/([1-9]\\d{0,2}|[0#?]{1,3})");

    /** The text that is shown before the number, and after it. */
    private final StringBuilder before = new StringBuilder();
    private final StringBuilder after = new StringBuilder();
    /** The code without its literal text, padding and colours. */
    private final StringBuilder symbols = new StringBuilder();
    /** The part that stands for the number itself, such as {@code 0.00}; empty until one is found. */
    private String digits = "";
    /** How many runs of digits the code has. One that spaces out an id, such as {@code 000-0000}, has several. */
    private int runsOfDigits;

    private NumberFormatCode() {
    }

    /** Reads a code as far as its first semicolon. What follows only styles negative numbers, zero and text. */
    static NumberFormatCode parse(String code) {
        NumberFormatCode format = new NumberFormatCode();
        Matcher piece = PIECE.matcher(code);
        while (piece.find() && !piece.group().equals(";")) {
            format.add(piece);
        }
        return format;
    }

    /** The number as a cell of this format shows it. */
    String show(BigDecimal stored, CellDates dates) {
        BigDecimal number = stored.round(DIGITS_SHOWN);
        String code = symbols.toString();
        if (CellDates.isDateOrTime(code)) {
            return dates.show(number.doubleValue(), code);
        }
        Matcher fraction = FRACTION.matcher(code);
        if (fraction.find()) {
            return asFraction(number, fraction.group(1));
        }
        if (runsOfDigits != 1) {
            return plain(number);
        }
        // The code +0;-0 shows a plus sign only before a positive number.
        String prefix = number.signum() < 0 ? before.toString().replace("+", "") : before.toString();
        return prefix + withDigits(code.contains("%") ? number.movePointRight(2) : number) + after;
    }

    private void add(Matcher piece) {
        StringBuilder text = digits.isEmpty() ? before : after;
        for (int group = 1; group <= piece.groupCount(); group++) {
            if (piece.group(group) != null) {
                text.append(piece.group(group));
                return;
            }
        }
        String symbol = piece.group();
        if (NOT_SHOWN.matcher(symbol).matches()) {
            return;
        }
        if (DIGITS.matcher(symbol).matches()) {
            digits = symbol;
            runsOfDigits++;
        } else {
            text.append(symbol);
        }
        symbols.append(symbol);
    }

    /** Rounds the number to the code's decimal places, and gives it the code's leading zeros. */
    private String withDigits(BigDecimal number) {
        boolean isGeneralOrScientific = digits.contains("e") || digits.contains("E");
        if (isGeneralOrScientific) {
            return plain(number);
        }
        int places = digits.contains(".") ? digits.length() - digits.indexOf('.') - 1 : 0;
        String text = plain(number.setScale(places, RoundingMode.HALF_UP));
        return number.signum() >= 0 && digits.matches("0+") ? StringUtils.leftPad(text, digits.length(), '0') : text;
    }

    private static String asFraction(BigDecimal number, String denominatorCode) {
        double size = number.abs().doubleValue();
        int denominator;
        if (denominatorCode.matches("[1-9]\\d*")) {
            denominator = Integer.parseInt(denominatorCode);
        } else {
            denominator = bestDenominator(size, (int) Math.pow(10, denominatorCode.length()) - 1);
        }
        long parts = Math.round(size * denominator);
        long whole = parts / denominator;
        String sign = number.signum() < 0 ? "-" : "";
        if (parts % denominator == 0) {
            return sign + whole;
        }
        return sign + (whole == 0 ? "" : whole + " ") + parts % denominator + "/" + denominator;
    }

    private static int bestDenominator(double number, int largest) {
        int best = 1;
        for (int denominator = 2; denominator <= largest; denominator++) {
            if (errorOf(number, denominator) < errorOf(number, best)) {
                best = denominator;
            }
        }
        return best;
    }

    private static double errorOf(double number, int denominator) {
        return Math.abs(number - Math.rint(number * denominator) / denominator);
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
