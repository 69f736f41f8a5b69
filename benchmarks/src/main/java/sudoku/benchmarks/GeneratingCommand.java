package sudoku.benchmarks;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sudoku.puzzles.Generator;
import sudoku.puzzles.Order;

@Command(name = "generating", description = "Puzzles made a second on one thread, beside qqwing from the PATH.")
final class GeneratingCommand implements Callable<Integer> {
    @Option(names = "--rounds", paramLabel = "N", defaultValue = "5", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds;

    @Override
    public Integer call() throws Exception {
        Generator generator = new Generator(9, Order.ANYTHING, 1994);
        System.out.println(new Race()
                .enter("Generator", () -> perSecond(
                        () -> LongStream.range(0, 10_000).mapToObj(generator::puzzle).distinct().count()))
                .enter("qqwing", () -> perSecond(
                        () -> Programs.outputOf(List.of("qqwing", "--generate", "400", "--one-line")).lines().count()))
                .run(rounds, "puzzles/s"));
        return 0;
    }

    private static double perSecond(Callable<Long> making) throws Exception {
        long start = System.nanoTime();
        return making.call() * 1e9 / (System.nanoTime() - start);
    }
}
