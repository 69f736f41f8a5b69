package sudoku.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.IOUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sudoku.common.Kit;

@Command(name = "kernel", description = "The wait from a kernel's launch to its first result, beside plain IJava.")
final class KernelCommand implements Callable<Integer> {
    @Option(names = "--rounds", paramLabel = "N", defaultValue = "9", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds;

    @Override
    public Integer call() throws Exception {
        // This sets up Jupyter and registers the course kernel as it is now, but opens no lab.
        Programs.outputOf(Programs.course("lab", "--version"));
        System.out.println(new Race()
                .enter("the course kernel", () -> millisToFirstResult("sudoku"))
                .enter("IJava", () -> millisToFirstResult("java"))
                .run(rounds, "ms"));
        return 0;
    }

    private static double millisToFirstResult(String kernel) throws IOException, InterruptedException {
        Path state = Kit.current().home().resolve(".course");
        String python = state.resolve("env/bin/python").toString();
        String script = IOUtils.toString(KernelCommand.class.getResource("first_result.py"), StandardCharsets.UTF_8);
        List<String> command = List.of(python, "-c", script, kernel, state.resolve("jupyter").toString());
        return Double.parseDouble(Programs.outputOf(command).strip());
    }
}
