package sudoku.common.text;

import java.text.Normalizer;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time in words, such as {@code 2 days 3 hours}. */
public final class Durations {
    private static final String UNIT = "(?:days?|d|hours?|hrs?|h|minutes?|mins?|m|seconds?|secs?|s|weeks?|years?)";
    /** A number and its unit, such as "2 days, " or "1,5 h". */
    private static final Pattern PART = Pattern.compile("(\\d{1,5}(?:[.,]\\d{1,2})?) ?(" + UNIT + ")\\b,? ?");
    private static final Pattern ONLY_PARTS = Pattern.compile("(" + PART + "){1,6}");
    /** How a spreadsheet writes a length of time, such as 27:00:00. */
    private static final Pattern HOURS_MINUTES_SECONDS = Pattern.compile("^(\\d+):(\\d\\d):(\\d\\d)$");

    private Durations() {
    }

    /** The time that the words give. Each number needs its unit, unless it is 0. */
    public static Optional<Duration> parse(String words) {
        String plain = Normalizer.normalize(words, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT).strip();
        if (plain.equals("0")) {
            return Optional.of(Duration.ZERO);
        }
        plain = HOURS_MINUTES_SECONDS.matcher(plain).replaceFirst("$1 h $2 m $3 s");
        if (!ONLY_PARTS.matcher(plain).matches()) {
            return Optional.empty();
        }
        long seconds = 0;
        Matcher part = PART.matcher(plain);
        while (part.find()) {
            double number = Double.parseDouble(part.group(1).replace(',', '.'));
            String unit = part.group(2);
            seconds += Math.round(number * secondsIn(unit));
        }
        return Optional.of(Duration.ofSeconds(seconds));
    }

    /** Its two largest units. A time that is a little over whole days says so, since it begins another. */
    public static String inWords(Duration time) {
        if (time.toDays() > 0) {
            boolean justOver = time.toHoursPart() == 0 && !time.equals(Duration.ofDays(time.toDays()));
            String words = count(time.toDays(), "day") + andThen(time.toHoursPart(), "hour");
            return justOver ? "just over " + words : words;
        }
        if (time.toHours() > 0) {
            return count(time.toHours(), "hour") + andThen(time.toMinutesPart(), "minute");
        }
        return time.toMinutes() > 0 ? count(time.toMinutes(), "minute") : count(time.toSeconds(), "second");
    }

    private static long secondsIn(String unit) {
        return switch (unit.charAt(0)) {
            case 'y' -> Duration.ofDays(365).toSeconds();
            case 'w' -> Duration.ofDays(7).toSeconds();
            case 'd' -> Duration.ofDays(1).toSeconds();
            case 'h' -> Duration.ofHours(1).toSeconds();
            case 'm' -> Duration.ofMinutes(1).toSeconds();
            default -> 1;
        };
    }

    private static String andThen(long number, String unit) {
        return number == 0 ? "" : " " + count(number, unit);
    }

    private static String count(long number, String unit) {
        return number + " " + unit + (number == 1 ? "" : "s");
    }
}
