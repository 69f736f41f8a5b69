package sudoku.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import sudoku.common.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.loading.Assignments;

@Command(name = "scaling", description = "Time and memory for a class of 2,000, beside one of 200. Linux only.")
final class ScalingCommand implements Callable<Integer> {
    private final List<Double> peaks = new ArrayList<>();

    @Override
    public Integer call() throws Exception {
        Assignment lab = Assignments.named(Kit.DEFAULT_ASSIGNMENT);
        Programs.outputOf(Programs.course("check", lab.folder().starter()));
        try (MadeUpClass large = MadeUpClass.of(lab, 2_000); MadeUpClass small = MadeUpClass.of(lab, 200)) {
            System.out.println(new Race().enter("2,000 students", () -> secondsFor(large))
                    .enter("200 students", () -> secondsFor(small)).run(1, "s"));
        }
        System.out.printf("  The grader's own JVM peaked at %.0f MB and %.0f MB.%n", peaks.get(0), peaks.get(1));
        return 0;
    }

    private double secondsFor(MadeUpClass made) throws Exception {
        return Programs.secondsFor(() -> peaks.add(Programs.peakMegabytes(made.gradeCommand())));
    }
}
