package sudoku.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.handout.Bundle;
import sudoku.grader.handout.StudentEdition;

@Command(name = "student-edition", description = "Writes the zip that a class is given.", sortOptions = false)
final class StudentEditionCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private AssignmentsOption assignmentsOption;

    @Option(names = "--out", paramLabel = "ZIP", defaultValue = StudentEdition.FOLDER + ".zip",
            description = "Default: ${DEFAULT-VALUE}.")
    private Path out;

    @Override
    public void run() {
        List<Assignment> assignments = assignmentsOption.read();
        try {
            new Bundle().add(StudentEdition.FOLDER, StudentEdition.of(Kit.current(), assignments)).writeZip(out);
        } catch (IOException e) {
            throw new BadInputException("Cannot write the student edition", e);
        }
        spec.commandLine().getErr().println("Wrote " + out + ", with the lessons and these assignments: "
                + assignments.stream().map(Assignment::name).collect(Collectors.joining(", "))
                + ". Students unpack it, and start with README.md.");
    }
}
