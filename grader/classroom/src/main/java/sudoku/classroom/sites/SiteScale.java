package sudoku.classroom.sites;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import sudoku.classroom.roster.Numbers;
import sudoku.grader.grade.Points;

/** How a course site counts the grades of one assignment. */
public sealed interface SiteScale {
    /** The site's grade for this fraction of the assignment's points. */
    String gradeFor(double fraction);

    /** The fraction of the points that a grade on the site stands for, if it is a number. */
    default OptionalDouble fractionOf(String grade) {
        return OptionalDouble.empty();
    }

    /** A grade on the site, with its maximum if it is a number. */
    default String inWords(String grade) {
        return grade;
    }

    /** Whether the site, given the second grade, would export it as the first. */
    default boolean shows(String exported, String given) {
        return areSame(exported, given);
    }

    /** Whether two cells have the same grade, as 85 and 85,00 do. */
    static boolean areSame(String one, String other) {
        if (one.equals(other)) {
            return true;
        }
        OptionalDouble number = Numbers.parse(one);
        return number.isPresent() && number.equals(Numbers.parse(other));
    }

    /**
     * Numbers up to a maximum.
     *
     * @param maximum as the site writes it, and so with the decimal mark that it reads
     * @param capped whether the site skips a grade that is over the maximum
     * @param places the decimal places to which its export rounds a grade
     */
    record OutOf(String maximum, boolean capped, int places) implements SiteScale {
        private static final int USUAL_PLACES = 2;
        private static final Pattern WITH_DECIMAL_COMMA = Pattern.compile(".*,\\d+");

        OutOf(String maximum) {
            this(maximum, false, USUAL_PLACES);
        }

        static OutOf cappedAt(String maximum, int places) {
            return new OutOf(maximum, true, places);
        }

        @Override
        public String gradeFor(double fraction) {
            double allowed = capped ? Math.min(1, fraction) : fraction;
            String grade = Points.text(points() * allowed);
            return WITH_DECIMAL_COMMA.matcher(maximum).matches() ? grade.replace('.', ',') : grade;
        }

        @Override
        public OptionalDouble fractionOf(String grade) {
            OptionalDouble number = Numbers.parse(grade);
            return number.isEmpty() ? number : OptionalDouble.of(number.getAsDouble() / points());
        }

        @Override
        public String inWords(String grade) {
            OptionalDouble number = Numbers.parse(grade);
            return number.isEmpty() ? grade : Points.outOf(number.getAsDouble(), points());
        }

        @Override
        public boolean shows(String exported, String given) {
            OptionalDouble number = Numbers.parse(given);
            if (number.isEmpty()) {
                return false;
            }
            BigDecimal rounded = BigDecimal.valueOf(number.getAsDouble()).setScale(places, RoundingMode.HALF_UP);
            return areSame(exported, rounded.toPlainString());
        }

        /** The maximum as a number. */
        public double points() {
            return Numbers.parse(maximum).orElseThrow();
        }
    }

    /** The words of a scale, from the lowest, and the percentage at which each but the first begins. */
    record Words(List<String> words, List<Double> starts) implements SiteScale {
        /** A score that is exactly at a word's start must not fall short of it by a rounding error. */
        private static final double TOLERANCE = 1e-9;

        @Override
        public String gradeFor(double fraction) {
            double percent = 100 * fraction + TOLERANCE;
            long startsReached = starts.stream().filter(start -> percent >= start).count();
            return words.get((int) startsReached);
        }
    }
}
