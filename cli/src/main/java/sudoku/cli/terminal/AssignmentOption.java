package sudoku.cli.terminal;

import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.common.Kit;
import sudoku.common.files.TextDecoder;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.loading.Assignments;

/** The option by which a command is told its assignment. */
public final class AssignmentOption {
    @Option(names = "--assignment", paramLabel = "NAME_OR_DIR", description = "An assignment or a lesson of the kit,"
            + " a folder with an assignment.yml, or a lesson's notebook. Default: " + Kit.DEFAULT_ASSIGNMENT
            + ", or the only one.")
    private String nameOrFolder;

    @Mixin
    private EncodingOption encoding;

    /** Whether the user named an assignment. */
    public boolean isGiven() {
        return nameOrFolder != null;
    }

    /** Reads the assignment that was named, or else the default one. */
    public Assignment read() {
        return read(encoding.decoder());
    }

    /** Reads the assignment for a command that needs its hidden parts. The news is of files that are not UTF-8. */
    public Assignment readWhole(Consumer<String> news) {
        return read(encoding.decoder(news)).requireWhole();
    }

    private Assignment read(TextDecoder decoder) {
        String name = isGiven() ? nameOrFolder : Kit.current().defaultAssignment();
        return Assignments.named(name, decoder);
    }
}
