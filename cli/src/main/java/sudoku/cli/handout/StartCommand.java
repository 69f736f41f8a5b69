package sudoku.cli.handout;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.cli.terminal.AssignmentOption;
import sudoku.common.Kit;
import sudoku.grader.workspace.StarterProject;

/** {@code course start}. */
@Command(name = "start", description = "Makes your own copy of an assignment's starter, to open in an IDE.")
public final class StartCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private AssignmentOption assignmentOption;

    @Parameters(paramLabel = "DIR", description = "A new folder.")
    private Path folder;

    @Override
    public void run() {
        StarterProject.write(Kit.current(), assignmentOption.read(), folder);
        spec.commandLine().getErr().println("Wrote " + folder + ". Open its pom.xml as a project, and read README.md.");
    }
}
