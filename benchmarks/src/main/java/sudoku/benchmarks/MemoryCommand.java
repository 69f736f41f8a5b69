package sudoku.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import sudoku.puzzles.ReportPuzzles;

@Command(name = "memory", description = "The peak memory of solve on a million puzzles and on a thousand. Linux only.")
final class MemoryCommand implements Callable<Integer> {
    @Override
    public Integer call() throws Exception {
        System.out.println(new Race()
                .enter("a million puzzles", () -> peakMegabytes(1_000_000))
                .enter("a thousand", () -> peakMegabytes(1_000))
                .run(3, "MB"));
        return 0;
    }

    private static double peakMegabytes(int puzzles) throws IOException, InterruptedException {
        Path file = Files.createTempFile("puzzles", ".txt");
        try {
            Files.write(file, Collections.nCopies(puzzles, ReportPuzzles.PROBLEM_2.givens()));
            return Programs.peakMegabytes(Programs.course("solve", "--format", "line", file));
        } finally {
            Files.delete(file);
        }
    }
}
