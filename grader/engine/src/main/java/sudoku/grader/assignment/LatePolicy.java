package sudoku.grader.assignment;

import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.common.files.YamlValue;
import sudoku.common.text.Durations;
import sudoku.grader.grade.Points;

/**
 * What late work loses.
 *
 * @param grace lateness up to this costs nothing
 * @param perDay what each day that has begun since the due time costs
 * @param cap the most that lateness can cost
 */
public record LatePolicy(Duration grace, Penalty perDay, Penalty cap) {
    /** So many points, or so many per cent of the assignment's points. */
    public record Penalty(double amount, boolean isPercent) {
        private static final Penalty EVERYTHING = new Penalty(100, true);
        /** Such as "5", "2.5 points" or "10%". */
        private static final Pattern AMOUNT_AND_UNIT =
                Pattern.compile("(?<amount>\\d{1,4}(?:\\.\\d+)?) ?(?<unit>%|points?|)");

        /** Its points, in an assignment that is worth this many. */
        public double pointsOf(double worth) {
            return isPercent ? worth * amount / 100 : amount;
        }

        private static Penalty in(YamlValue value) {
            Matcher parts = AMOUNT_AND_UNIT.matcher(value.text());
            if (!parts.matches()) {
                throw value.mistake(value.name() + " must be points, such as 5, or a share, such as 10%.");
            }
            boolean isPercent = parts.group("unit").equals("%");
            return new Penalty(Double.parseDouble(parts.group("amount")), isPercent);
        }
    }

    static LatePolicy in(YamlValue late) {
        late.withKeys("grace", "per-day", "cap");
        Duration grace = late.has("grace") ? graceIn(late.get("grace")) : Duration.ZERO;
        Penalty perDay = Penalty.in(late.get("per-day"));
        Penalty cap = late.has("cap") ? Penalty.in(late.get("cap")) : Penalty.EVERYTHING;
        return new LatePolicy(grace, perDay, cap);
    }

    /** The points that work which is this late loses, in an assignment that is worth this many. */
    public double costOf(Duration late, double worth) {
        return Math.min(cap.pointsOf(worth), daysBegun(late) * perDay.pointsOf(worth));
    }

    /** How that cost comes about, as a sentence. */
    public String explain(Duration late, double worth) {
        long days = daysBegun(late);
        if (days == 0) {
            return "Within the grace of " + Durations.inWords(grace) + ".";
        }
        double pointsADay = perDay.pointsOf(worth);
        double mostPoints = cap.pointsOf(worth);
        String daysInWords = days == 1 ? "1 day" : days + " days";
        String rate = daysInWords + " begun, at " + Points.text(pointsADay) + " points a day";
        if (days * pointsADay > mostPoints) {
            return rate + ", and " + Points.text(mostPoints) + " at most.";
        }
        return rate + ".";
    }

    private long daysBegun(Duration late) {
        if (late.compareTo(grace) <= 0) {
            return 0;
        }
        // Work that is exactly a day late has not begun a second day.
        return late.minusNanos(1).toDays() + 1;
    }

    private static Duration graceIn(YamlValue value) {
        Optional<Duration> grace = Durations.parse(value.text());
        if (grace.isEmpty()) {
            throw value.mistake("'grace' must be a time, such as 15 minutes or 2 hours.");
        }
        return grace.get();
    }
}
