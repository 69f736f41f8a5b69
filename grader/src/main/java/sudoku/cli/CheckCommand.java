package sudoku.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.grader.Grader;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.intake.Intake;
import sudoku.grader.judge.Grade;
import sudoku.grader.report.Feedback;

@Command(name = "check", description = "Checks one submission as the grader would.")
final class CheckCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private AssignmentOption assignmentOption;

    @Parameters(paramLabel = "PATH", description = "A .java file, or a folder of them.")
    private Path submission;

    @Override
    public void run() {
        Assignment assignment = assignmentOption.read();
        Grade grade = new Grader(assignment).grade(List.of(Intake.readOne(submission))).grades().get(0);
        spec.commandLine().getOut().println(Feedback.text(assignment, grade));
    }
}
