package sudoku.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudoku.fast.FastSolver;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.PuzzleReader;
import sudoku.puzzles.Symmetry;

@Command(name = "solving", description = "Puzzles a second on one thread, each proved to have one solution.")
final class SolvingCommand implements Callable<Integer> {
    /** Enough different puzzles that a processor cannot learn their branches by heart. */
    private static final int SAMPLE = 20_000;
    private static final int SECONDS = 2;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Sets of puzzles.")
    private List<Path> sets;

    @Option(names = "--peer", paramLabel = "PROGRAM", description = "A solver to compare with. It is given a file"
            + " with a puzzle a line and a number of seconds, and prints its puzzles a second.")
    private List<Path> peers = List.of();

    @Option(names = "--rounds", paramLabel = "N", defaultValue = "5", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds;

    @Override
    public Integer call() throws Exception {
        Path file = Files.createTempFile("puzzles", ".txt");
        try {
            for (Path set : sets) {
                List<String> sample = sampleOf(set);
                Files.write(file, sample);
                Race race = new Race().enter("sudoku.fast", () -> underJmh("fast", file));
                peers.forEach(peer -> race.enter(peer.getFileName().toString(),
                        () -> Double.valueOf(Programs.outputOf(List.of(peer.toString(), file.toString(),
                                Integer.toString(SECONDS))).strip())));
                race.enter("Choco", () -> underJmh("choco", file));
                System.out.printf("%s (guesses a puzzle: %.2f)%n", set.getFileName(), guesses(sample));
                System.out.println(race.run(rounds, "puzzles/s"));
            }
        } finally {
            Files.delete(file);
        }
        return 0;
    }

    /** Puzzles drawn at random and disguised, since a set's own order of rows and digits can favour one solver. */
    private static List<String> sampleOf(Path set) throws IOException {
        try (InputStream input = Files.newInputStream(set)) {
            List<Puzzle> puzzles = new PuzzleReader(input, set.toString()).readAll();
            if (puzzles.isEmpty()) {
                throw new IOException(set + " holds no puzzle.");
            }
            Random random = new Random(1994);
            return Stream.generate(() -> puzzles.get(random.nextInt(puzzles.size()))).limit(SAMPLE)
                    .map(puzzle -> Symmetry.random(puzzle.size(), random).apply(puzzle).givens())
                    .toList();
        }
    }

    private static double guesses(List<String> sample) {
        return sample.stream().mapToLong(line -> new FastSolver().solutions(line, 2).guesses()).average().orElseThrow();
    }

    private static double underJmh(String method, Path file) throws RunnerException {
        return new Runner(new OptionsBuilder()
                .include(SolvingBenchmark.class.getName() + "." + method)
                .param("file", file.toString())
                .forks(1).threads(1)
                .warmupIterations(3).warmupTime(TimeValue.seconds(1))
                .measurementIterations(1).measurementTime(TimeValue.seconds(SECONDS))
                .shouldFailOnError(true).verbosity(VerboseMode.SILENT)
                .build()).runSingle().getPrimaryResult().getScore();
    }
}
