package sudoku.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.grader.Grader;
import sudoku.grader.compile.Workshops;

@Command(name = "check", description = "Checks one submission as the grader would, less what is hidden.")
final class CheckCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private AssignmentOption assignmentOption;

    @Parameters(paramLabel = "PATH", description = "A .java file, a notebook, a folder or a .zip.")
    private Path submission;

    @Override
    public void run() {
        try (Workshops workshops = new Workshops()) {
            spec.commandLine().getOut().println(Grader.check(assignmentOption.read(), submission, workshops));
        }
    }
}
