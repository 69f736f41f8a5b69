package sudoku.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudoku.puzzles.NonogramReader;

@Command(name = "nonograms", description = "Processor time to prove nonograms unique, beside pbnsolve.")
final class NonogramsCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Packs of puzzles that have one solution each.")
    private List<Path> packs;

    @Option(names = "--pbnsolve", paramLabel = "PROGRAM", required = true)
    private Path pbnsolve;

    @Option(names = "--rounds", paramLabel = "N", defaultValue = "9", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds;

    @Override
    public Integer call() throws Exception {
        List<String> puzzles = read();
        Path folder = Files.createTempDirectory("nonograms");
        try {
            Path all = Files.writeString(folder.resolve("all.nonpack"), String.join("====\n", puzzles));
            for (int index = 0; index < puzzles.size(); index++) {
                Files.writeString(folder.resolve(index + ".non"), puzzles.get(index));
            }
            System.out.println(puzzles.size() + " puzzles");
            System.out.println(new Race()
                    .enter("course solve", () -> ProcessorTime.millisFor(puzzles.size(), "1", "\"$@\"",
                            Programs.course("solve", "--count", "--limit", 2, all)))
                    .enter("pbnsolve", () -> ProcessorTime.millisFor(puzzles.size(), "unique.*",
                            "for file in \"$2\"/*.non; do \"$1\" -u -b \"$file\"; done",
                            List.of(pbnsolve.toAbsolutePath().toString(), folder.toString())))
                    .run(rounds, "ms"));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
        return 0;
    }

    private List<String> read() throws IOException {
        List<String> puzzles = new ArrayList<>();
        for (Path pack : packs) {
            try (InputStream input = Files.newInputStream(pack)) {
                NonogramReader reader = new NonogramReader(input, pack.toString());
                for (Optional<NonogramReader.Entry> next = reader.next(); next.isPresent(); next = reader.next()) {
                    puzzles.add(next.get().puzzle().toString());
                }
            }
        }
        return puzzles;
    }
}
