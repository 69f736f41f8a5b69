package sudoku.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "general", description = "The general solver beside aima-core and Choco, on queens and on Sudoku.")
final class GeneralCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A set of 9×9 puzzles.")
    private Path set;

    @Option(names = "--rounds", paramLabel = "N", defaultValue = "3", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds;

    @Override
    public Integer call() throws Exception {
        for (String job : List.of("queens", "sudoku")) {
            race(job, false, List.of("aima-core", "csp", "Choco"));
            race(job, true, List.of("aima-core", "csp"));
        }
        return 0;
    }

    private void race(String job, boolean mac, List<String> contestants) throws Exception {
        Race race = new Race();
        contestants.forEach(contestant -> race.enter(contestant, () -> underJmh(job, mac, contestant)));
        System.out.println(job + (mac ? ", maintaining arc consistency" : ", with forward checking"));
        System.out.println(race.run(rounds, "ms"));
    }

    private double underJmh(String job, boolean mac, String contestant) throws RunnerException {
        return new Runner(new OptionsBuilder()
                .include(GeneralBenchmark.class.getName() + "." + job)
                .param("file", set.toString()).param("contestant", contestant).param("mac", Boolean.toString(mac))
                .mode(Mode.AverageTime).timeUnit(TimeUnit.MILLISECONDS).forks(1).threads(1)
                .warmupIterations(1).warmupTime(TimeValue.seconds(3))
                .measurementIterations(1).measurementTime(TimeValue.seconds(2))
                .shouldFailOnError(true).verbosity(VerboseMode.SILENT)
                .build()).runSingle().getPrimaryResult().getScore();
    }
}
