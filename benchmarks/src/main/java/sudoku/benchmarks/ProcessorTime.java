package sudoku.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times other programs by the processor time that they take, so that two cores count as twice one. */
final class ProcessorTime {
    private static final Pattern TIME = Pattern.compile("(\\d+)m([\\d.]+)s");

    private ProcessorTime() {
    }

    /**
     * The user and system time of all that a script starts, which the shell's {@code times} prints last.
     *
     * @param answer the pattern of the line that it must print for each puzzle
     */
    static double millisFor(int puzzles, String answer, String script, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> lines = Programs.outputOf(Stream.concat(Stream.of("sh", "-c", script + "; times", "sh"),
                arguments.stream()).toList()).lines().toList();
        if (lines.stream().filter(line -> line.matches(answer)).count() != puzzles) {
            throw new IOException(arguments.get(0) + " did not give the right answer to each puzzle.");
        }
        return TIME.matcher(lines.get(lines.size() - 1)).results()
                .mapToDouble(time -> 60_000 * Long.parseLong(time.group(1)) + 1_000 * Double.parseDouble(time.group(2)))
                .sum();
    }
}
