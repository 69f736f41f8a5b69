package sudoku.cli;

import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.errors.BadInputException;

/** The option by which a command is told its assignment. */
final class AssignmentOption {
    @Option(names = "--assignment", paramLabel = "NAME_OR_DIR", defaultValue = Kit.DEFAULT_ASSIGNMENT,
            description = "An assignment of the kit, or a folder with an assignment.yml. Default: ${DEFAULT-VALUE}.")
    private String nameOrFolder;

    @Mixin
    private EncodingOption encoding;

    Assignment read() {
        return Kit.current().assignment(nameOrFolder, encoding.decoder());
    }

    /** The same, for a command that needs its hidden parts. The news is of files that are not UTF-8. */
    Assignment readWhole(Consumer<String> news) {
        return whole(Kit.current().assignment(nameOrFolder, encoding.decoder(news)));
    }

    static Assignment whole(Assignment assignment) {
        if (assignment.withheldPoints().isPresent()) {
            throw new BadInputException(assignment.folder() + " is the students' copy of the assignment. Use 'check'"
                    + " on it; grading takes the instructor's own.");
        }
        return assignment;
    }
}
