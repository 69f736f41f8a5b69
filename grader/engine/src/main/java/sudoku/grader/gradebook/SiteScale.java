package sudoku.grader.gradebook;

import java.util.List;
import java.util.OptionalDouble;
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

    /** Whether two cells have the same grade, as 85 and 85,00 do. */
    static boolean areSame(String one, String other) {
        return one.equals(other) || Numbers.parse(one).isPresent() && Numbers.parse(one).equals(Numbers.parse(other));
    }

    /**
     * Numbers up to a maximum.
     *
     * @param maximum as the site writes it, and so with the decimal mark that it reads
     * @param capped whether the site skips a grade that is over the maximum
     */
    record OutOf(String maximum, boolean capped) implements SiteScale {
        @Override
        public String gradeFor(double share) {
            String grade = Points.text(points() * (capped ? Math.min(1, share) : share));
            return maximum.matches(".*,\\d+") ? grade.replace('.', ',') : grade;
        }

        @Override
        public OptionalDouble shareOf(String grade) {
            return Numbers.parse(grade).stream().filter(any -> points() > 0).map(number -> number / points()).findAny();
        }

        @Override
        public String inWords(String grade) {
            return Numbers.parse(grade).stream().mapToObj(number -> Points.outOf(number, points())).findAny()
                    .orElse(grade);
        }

        double points() {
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
