package sudoku.benchmarks;

import static aima.core.search.csp.ImprovedBacktrackingStrategy.Inference.AC3;
import static aima.core.search.csp.ImprovedBacktrackingStrategy.Inference.FORWARD_CHECKING;

import csp.algorithms.Inference;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudoku.Board;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.PuzzleReader;

@Command(name = "general", description = "The general solver beside aima-core and Choco, on Sudoku and on queens.")
final class GeneralCommand implements Callable<Integer> {
    private static final long SOLUTIONS_OF_TEN_QUEENS = 724;
    /** Long enough for the JVM to have compiled a contestant that is quick. */
    private static final long LEAST_NANOS = 2_000_000_000L;

    @Parameters(paramLabel = "FILE", description = "A set of 9×9 puzzles.")
    private Path set;

    @Option(names = "--rounds", paramLabel = "N", defaultValue = "3", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds;

    @Override
    public Integer call() throws Exception {
        List<String> puzzles;
        try (InputStream input = Files.newInputStream(set)) {
            puzzles = new PuzzleReader(input, set.toString()).readAll().stream().map(Puzzle::givens).toList();
        }
        race("Counting 10 queens", solver -> solver.countQueens(10) == SOLUTIONS_OF_TEN_QUEENS);
        race("Solving " + set.getFileName(),
                solver -> puzzles.stream().map(solver::solve).map(Board::parse).allMatch(Board::isSolved));
        return 0;
    }

    private void race(String name, Predicate<GeneralSolver> job) throws Exception {
        System.out.println(name + ", with forward checking");
        System.out.println(new Race()
                .enter("aima-core", () -> millis(job, new AimaSolver(FORWARD_CHECKING)))
                .enter("csp", () -> millis(job, new GeneralSolver.Ours(Inference.forwardChecking())))
                .enter("Choco", () -> millis(job, new ChocoSolver())).run(rounds, "ms"));
        System.out.println(name + ", maintaining arc consistency");
        System.out.println(new Race()
                .enter("aima-core", () -> millis(job, new AimaSolver(AC3)))
                .enter("csp", () -> millis(job, new GeneralSolver.Ours(Inference.mac()))).run(rounds, "ms"));
    }

    /** This thread's processor time for one job, with the building of its models. */
    private static double millis(Predicate<GeneralSolver> job, GeneralSolver solver) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        long nanos = 0;
        int jobs = 0;
        for (; nanos < LEAST_NANOS; jobs++) {
            if (!job.test(solver)) {
                throw new IllegalStateException(solver + " gave a wrong answer.");
            }
            nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
        }
        return nanos / 1e6 / jobs;
    }
}
