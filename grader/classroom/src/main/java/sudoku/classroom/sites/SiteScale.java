package sudoku.classroom.sites;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.OptionalDouble;
import sudoku.classroom.roster.Numbers;
import sudoku.grader.grade.Points;

/** How a course site counts the grades of one assignment. */
public sealed interface SiteScale {
    /** The site's grade for this share of the assignment's points. */
    String gradeFor(double share);

    /** The share of the points that a grade on the site stands for, if it is a number. */
    default OptionalDouble shareOf(String grade) {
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
        return one.equals(other) || Numbers.parse(one).isPresent() && Numbers.parse(one).equals(Numbers.parse(other));
    }

    /**
     * Numbers up to a maximum.
     *
     * @param maximum as the site writes it, and so with the decimal mark that it reads
     * @param capped whether the site skips a grade that is over the maximum
     * @param places the decimal places to which its export rounds a grade
     */
    record OutOf(String maximum, boolean capped, int places) implements SiteScale {
        OutOf(String maximum) {
            this(maximum, false, 2);
        }

        @Override
        public String gradeFor(double share) {
            String grade = Points.text(points() * (capped ? Math.min(1, share) : share));
            return maximum.matches(".*,\\d+") ? grade.replace('.', ',') : grade;
        }

        @Override
        public OptionalDouble shareOf(String grade) {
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
            return number.isPresent() && areSame(exported,
                    BigDecimal.valueOf(number.getAsDouble()).setScale(places, RoundingMode.HALF_UP).toPlainString());
        }

        /** The maximum as a number. */
        public double points() {
            return Numbers.parse(maximum).orElseThrow();
        }
    }

    /** The words of a scale, from the lowest, and the percentage at which each but the first begins. */
    record Words(List<String> words, List<Double> starts) implements SiteScale {
        @Override
        public String gradeFor(double share) {
            return words.get((int) starts.stream().filter(start -> 100 * share + 1e-9 >= start).count());
        }
    }
}
