package sudoku.cli.gradescope;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.common.Kit;

/** Run on Gradescope, by the zip's {@code run_autograder}. */
@Command(name = "autograde")
public final class AutogradeCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "The folder that holds submission/ and results/.")
    private Path root;

    @Override
    public void run() {
        spec.commandLine().getOut().println(Autograder.run(Kit.current(), root));
    }
}
