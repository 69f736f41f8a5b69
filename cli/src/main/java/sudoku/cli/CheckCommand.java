package sudoku.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.cli.terminal.AssignmentOption;
import sudoku.common.Kit;
import sudoku.grader.Grader;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.report.Feedback;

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
        ClassArchives.makeIfStale(spec.commandLine().getErr());
        try (CompilerPool compilers = new CompilerPool()) {
            Feedback feedback = Grader.check(assignmentOption.read(), submission, compilers);
            spec.commandLine().getOut().println(feedback);
        }
        if (!assignmentOption.isGiven()) {
            warnIfItIsForAnotherAssignment();
        }
    }

    /** A starter's notebook is named after its assignment, and a project from {@code start} has it too. */
    private void warnIfItIsForAnotherAssignment() {
        Kit kit = Kit.current();
        for (String name : kit.assignmentNames()) {
            String notebook = name + ".ipynb";
            boolean hasItsNotebook = submission.endsWith(notebook) || Files.exists(submission.resolve(notebook));
            if (hasItsNotebook && !name.equals(kit.defaultAssignment())) {
                spec.commandLine().getErr().println("\nThat was for " + Kit.DEFAULT_ASSIGNMENT
                        + ", but this looks like work for " + name + ". If so, add --assignment " + name + ".");
                return;
            }
        }
    }
}
