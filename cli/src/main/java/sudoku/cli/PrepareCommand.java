package sudoku.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Gradescope's {@code setup.sh} runs this once, so that each submission there finds the class archives ready. */
@Command(name = "prepare")
final class PrepareCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        ClassArchives.makeIfStale(spec.commandLine().getErr());
    }
}
