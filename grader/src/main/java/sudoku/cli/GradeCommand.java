package sudoku.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.grader.Grader;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.Submission;
import sudoku.grader.judge.GradedClass;
import sudoku.grader.report.OutputFolder;
import sudoku.grader.report.TableLayout;
import sudoku.grader.report.Tables;

@Command(name = "grade", description = "Grades a class, prints its summary table and writes CSV files.")
final class GradeCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private AssignmentOption assignmentOption;

    @Parameters(arity = "0..1", paramLabel = "SUBMISSIONS",
            description = "A folder with a folder or a .java file for each student. Default: the example class.")
    private Path submissions;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write. Default: results/ASSIGNMENT.")
    private Path out;

    @Override
    public void run() {
        Assignment assignment = assignmentOption.read();
        Path results = out == null ? Path.of("results", assignment.name()) : out;
        List<Submission> handedIn = Intake.readClass(submissionsOf(assignment),
                entry -> absolute(results).startsWith(absolute(entry)));
        OutputFolder folder = OutputFolder.open(results);

        PrintWriter progress = spec.commandLine().getErr();
        progress.println("Grading " + assignment.name() + " (submissions: " + handedIn.size() + ")");
        GradedClass graded = new Grader(assignment).grade(handedIn);
        spec.commandLine().getOut().println(TableLayout.of(Tables.summary(graded)).toText());
        folder.write(graded);
        progress.println("Wrote summary.csv, results.csv and grades.csv to " + results);
    }

    private Path submissionsOf(Assignment assignment) {
        if (submissions != null) {
            return submissions;
        }
        if (!Files.isDirectory(assignment.exampleClass())) {
            throw new BadInputException(assignment.name() + " has no example class, so name a folder of submissions.");
        }
        return assignment.exampleClass();
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
