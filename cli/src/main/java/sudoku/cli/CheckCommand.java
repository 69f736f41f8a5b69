package sudoku.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.common.Kit;
import sudoku.grader.Grader;
import sudoku.grader.compile.CompilerPool;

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
        try (CompilerPool compilers = new CompilerPool()) {
            spec.commandLine().getOut().println(Grader.check(assignmentOption.read(), submission, compilers));
        }
        if (!spec.commandLine().getParseResult().hasMatchedOption("--assignment")) {
            assignmentOfItsNotebook().ifPresent(name -> spec.commandLine().getErr().println("\nThat was for "
                    + Kit.DEFAULT_ASSIGNMENT + ", but this looks like work for " + name + ". If so, add --assignment "
                    + name + "."));
        }
    }

    /** A starter's notebook is named after its assignment, and a project from {@code start} has it too. */
    private Optional<String> assignmentOfItsNotebook() {
        return Kit.current().assignmentFolders().stream().map(folder -> folder.getFileName().toString())
                .filter(name -> !name.equals(Kit.current().defaultAssignment()))
                .filter(name -> submission.endsWith(name + ".ipynb")
                        || Files.exists(submission.resolve(name + ".ipynb")))
                .findFirst();
    }
}
