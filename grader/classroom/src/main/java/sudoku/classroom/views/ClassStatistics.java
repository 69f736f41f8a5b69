package sudoku.classroom.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sudoku.grader.grade.Points;
import sudoku.grader.results.GradedClass;

/**
 * The scores of those who handed something in. Those who did not would only add zeros.
 *
 * @param sentence their median and mean, and who is left out
 */
record ClassStatistics(String sentence, List<Band> bands) {
    private static final int BANDS = 10;
    /** A score that is exactly at a band's start must not fall short of it by a rounding error. */
    private static final double TOLERANCE = 1e-9;
    /** Stands in for a maximum of 0, which cannot be divided by. */
    private static final double SMALLEST_MAXIMUM = 0.01;

    /** How many have a score within a tenth of the maximum. Full marks are a band of their own. */
    record Band(String range, long students, long percentOfTallest) { }

    static ClassStatistics of(GradedClass graded) {
        double[] scores = graded.handedIn().stream().mapToDouble(result -> result.grade().score()).sorted().toArray();
        if (scores.length == 0) {
            return new ClassStatistics("Nobody has handed anything in.", List.of());
        }
        // With an odd number of scores, these two are the same one.
        double median = (scores[(scores.length - 1) / 2] + scores[scores.length / 2]) / 2;
        double mean = Arrays.stream(scores).average().orElseThrow();
        String sentence = "Median " + Points.outOf(median, graded.maxScore()) + ", mean " + Points.text(mean) + ".";
        int missing = graded.results().size() - scores.length;
        if (missing > 0) {
            sentence += " All figures on this page leave out the " + missing + " who handed in nothing.";
        }
        long unmarked = graded.results().stream().filter(AttentionReason.UNMARKED::appliesTo).count();
        if (unmarked > 0) {
            sentence += " Marks by hand are still to come for " + unmarked + ".";
        }
        return new ClassStatistics(sentence, bandsOf(scores, Math.max(graded.maxScore(), SMALLEST_MAXIMUM)));
    }

    private static List<Band> bandsOf(double[] scores, double maximum) {
        long[] counts = new long[BANDS + 1];
        for (double score : scores) {
            int band = (int) Math.min(BANDS, score * BANDS / maximum + TOLERANCE);
            counts[band]++;
        }
        long tallest = Arrays.stream(counts).max().orElseThrow();
        List<Band> bands = new ArrayList<>();
        for (int band = 0; band <= BANDS; band++) {
            String startPercent = Integer.toString(100 * band / BANDS);
            bands.add(new Band(startPercent, counts[band], 100 * counts[band] / tallest));
        }
        return bands;
    }
}
