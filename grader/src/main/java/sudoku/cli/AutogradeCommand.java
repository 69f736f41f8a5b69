package sudoku.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sudoku.grader.Kit;
import sudoku.grader.gradescope.Autograder;

/** Run on Gradescope, by the zip's {@code run_autograder}. */
@Command(name = "autograde")
final class AutogradeCommand implements Runnable {
    @Parameters(paramLabel = "DIR", description = "The folder that holds submission/ and results/.")
    private Path root;

    @Override
    public void run() {
        Autograder.run(Kit.current(), root);
    }
}
