package sudoku.cli;

import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.grade.Points;
import sudoku.grader.handout.Rehearsal;
import sudoku.grader.text.TerminalText;

@Command(name = "rehearse",
        description = "Tries an assignment with its starter, its model solution and its wrong ones.")
final class RehearseCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "NAME_OR_DIR",
            description = "An assignment of the kit, or a folder with an assignment.yml.")
    private String nameOrFolder;

    @Mixin
    private EncodingOption encoding;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        try (CompilerPool compilers = new CompilerPool()) {
            Assignment assignment = AssignmentOption.whole(Kit.current().assignment(nameOrFolder, encoding.decoder()));
            Rehearsal.Report report =
                    new Rehearsal(assignment, news -> out.println(TerminalText.of(news))).run(compilers);
            if (!report.model().shortfalls().isEmpty()) {
                throw new BadInputException(assignment.name() + " is not ready, since its own model solution loses"
                        + " points. Mend that, or the referee, tests, names or budgets that it must satisfy.");
            }
            out.println(assignment.name() + ": nothing keeps it from being handed out. It is worth "
                    + Points.text(assignment.maxScore()) + " points.");
        } catch (IOException e) {
            throw new BadInputException("Cannot read the assignment", e);
        }
    }
}
