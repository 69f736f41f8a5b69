package sudoku.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudoku.puzzles.NonogramReader;

@Command(name = "nonograms", description = "Processor time to prove nonograms unique, beside pbnsolve.")
final class NonogramsCommand implements Callable<Integer> {
    private static final Pattern TIME = Pattern.compile("(\\d+)m([\\d.]+)s");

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
                    .enter("course solve", () -> millisFor(puzzles.size(), "1", "\"$@\"",
                            Programs.course("solve", "--count", "--limit", 2, all)))
                    .enter("pbnsolve", () -> millisFor(puzzles.size(), "unique.*",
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

    /** The user and system time of all that a script starts, which the shell's {@code times} prints last. */
    private static double millisFor(int puzzles, String unique, String script, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> lines = Programs.outputOf(Stream.concat(Stream.of("sh", "-c", script + "; times", "sh"),
                arguments.stream()).toList()).lines().toList();
        if (lines.stream().filter(line -> line.matches(unique)).count() != puzzles) {
            throw new IOException(arguments.get(0) + " did not prove each puzzle unique.");
        }
        return TIME.matcher(lines.get(lines.size() - 1)).results()
                .mapToDouble(time -> 60_000 * Long.parseLong(time.group(1)) + 1_000 * Double.parseDouble(time.group(2)))
                .sum();
    }
}
