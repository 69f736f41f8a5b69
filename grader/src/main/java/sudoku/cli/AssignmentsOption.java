package sudoku.cli;

import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.grader.Assignments;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.files.TextDecoder;

/** The option by which a command is told which assignments to hand out. */
public final class AssignmentsOption {
    @Option(names = "--assignment", paramLabel = "NAME_OR_DIR",
            description = "An assignment to put in; repeat it for more. Default: all those of the kit.")
    private List<String> namesOrFolders = List.of();

    @Mixin
    private EncodingOption encoding;

    /** The assignments that were named, or else all of the kit's. */
    public List<Assignment> read() {
        Kit kit = Kit.current();
        TextDecoder decoder = encoding.decoder();
        return namesOrFolders.isEmpty()
                ? kit.assignmentFolders().stream().map(folder -> Assignments.read(folder, decoder)).toList()
                : namesOrFolders.stream().distinct().map(name -> kit.assignment(name, decoder)).toList();
    }

    /** What goes out with these, as part of a sentence. */
    public static String inWords(List<Assignment> assignments) {
        return assignments.stream().map(Assignment::name)
                .collect(Collectors.joining(", ", "the lessons and these assignments: ", ""));
    }
}
