package sudoku.classroom.views;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.grader.grade.Points;
import sudoku.grader.results.GradedClass;

/**
 * The scores of those who handed something in. Those who did not would only add zeros.
 *
 * @param sentence their median and mean, and who is left out
 */
record ClassStatistics(String sentence, List<Band> bands) {
    private static final int BANDS = 10;

    /** How many have a score within a tenth of the maximum. Full marks are a band of their own. */
    record Band(String range, long students, long percentOfTallest) { }

    static ClassStatistics of(GradedClass graded) {
        double[] scores = graded.handedIn().stream().mapToDouble(result -> result.grade().score()).sorted().toArray();
        if (scores.length == 0) {
            return new ClassStatistics("Nobody has handed anything in.", List.of());
        }
        double median = (scores[(scores.length - 1) / 2] + scores[scores.length / 2]) / 2;
        int missing = graded.results().size() - scores.length;
        long unmarked = graded.results().stream().filter(Concern.UNMARKED::touches).count();
        return new ClassStatistics("Median " + Points.outOf(median, graded.maxScore()) + ", mean "
                + Points.text(Arrays.stream(scores).average().orElseThrow()) + "."
                + (missing == 0 ? "" : " All figures on this page leave out the " + missing + " who handed in nothing.")
                + (unmarked == 0 ? "" : " Marks by hand are still to come for " + unmarked + "."),
                bandsOf(scores, Math.max(graded.maxScore(), 0.01)));
    }

    private static List<Band> bandsOf(double[] scores, double max) {
        long[] counts = new long[BANDS + 1];
        for (double score : scores) {
            counts[(int) Math.min(BANDS, score * BANDS / max + 1e-9)]++;
        }
        long tallest = Arrays.stream(counts).max().orElseThrow();
        return IntStream.rangeClosed(0, BANDS).mapToObj(band -> new Band(Integer.toString(100 * band / BANDS),
                counts[band], 100 * counts[band] / tallest)).toList();
    }
}
