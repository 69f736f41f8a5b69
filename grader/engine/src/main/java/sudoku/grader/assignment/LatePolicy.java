package sudoku.grader.assignment;

import java.time.Duration;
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
public record LatePolicy(Duration grace, Cost perDay, Cost cap) {
    /** So many points, or so many per cent of the assignment's points. */
    public record Cost(double amount, boolean isPercent) {
        /** Its points, in an assignment that is worth this many. */
        public double pointsOf(double worth) {
            return isPercent ? worth * amount / 100 : amount;
        }

        private static Cost in(YamlValue value) {
            Matcher parts = Pattern.compile("(\\d{1,4}(?:\\.\\d+)?) ?(%|points?|)").matcher(value.text());
            if (!parts.matches()) {
                throw value.mistake(value.name() + " must be points, such as 5, or a share, such as 10%.");
            }
            return new Cost(Double.parseDouble(parts.group(1)), parts.group(2).equals("%"));
        }
    }

    static LatePolicy in(YamlValue late) {
        late.withKeys("grace", "per-day", "cap");
        Duration grace = late.find("grace").map(value -> Durations.parse(value.text())
                .orElseThrow(() -> value.mistake("'grace' must be a time, such as 15 minutes or 2 hours.")))
                .orElse(Duration.ZERO);
        return new LatePolicy(grace, Cost.in(late.get("per-day")),
                late.find("cap").map(Cost::in).orElse(new Cost(100, true)));
    }

    /** The points that work which is this late loses, in an assignment that is worth this many. */
    public double costOf(Duration late, double worth) {
        return Math.min(cap.pointsOf(worth), daysIn(late) * perDay.pointsOf(worth));
    }

    /** How that cost comes about, as a sentence. */
    public String explain(Duration late, double worth) {
        long days = daysIn(late);
        return days == 0 ? "Within the grace of " + Durations.inWords(grace) + "."
                : days + (days == 1 ? " day" : " days") + " begun, at " + Points.text(perDay.pointsOf(worth))
                        + " points a day" + (costOf(late, worth) < days * perDay.pointsOf(worth)
                                ? ", and " + Points.text(cap.pointsOf(worth)) + " at most." : ".");
    }

    private long daysIn(Duration late) {
        return late.compareTo(grace) <= 0 ? 0 : late.minusNanos(1).toDays() + 1;
    }
}
