package sudoku.grader;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFile;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.files.YamlValue;
import sudoku.grader.kinds.AssignmentKind;
import sudoku.grader.kinds.refereed.RefereedKind;
import sudoku.grader.kinds.sudoku.MethodRule;
import sudoku.grader.kinds.sudoku.SudokuKind;
import sudoku.grader.program.Contract;
import sudoku.grader.program.Library;
import sudoku.grader.program.StudentApi;

/** Reads assignments. This is the one place that knows which kinds there are, and chooses among them. */
public final class Assignments {
    private Assignments() {
    }

    /** The assignment in this folder, with no word on the encodings of its files. */
    public static Assignment read(Path folder) {
        return read(folder, TextDecoder.SILENT);
    }

    /** The assignment in this folder. Its files, and those that are handed in for it, are read with this decoder. */
    public static Assignment read(Path folder, TextDecoder decoder) {
        AssignmentFile file = AssignmentFile.in(folder, decoder);
        return file.toAssignment(file.setsPuzzles() ? Optional.of(kindOf(file)) : Optional.empty());
    }

    /** What the compiler and the child are told of the kit's library, whatever the kind. */
    public static Library library() {
        return SudokuKind.library();
    }

    /** All that the assignment gives a student's program, and asks of it. */
    public static StudentApi apiOf(Assignment assignment) {
        return new StudentApi(assignment.contract(), library(), assignment.opened(),
                InstructorsCode.of(assignment).provided(), assignment.countsWork());
    }

    private static AssignmentKind kindOf(AssignmentFile file) {
        YamlValue root = file.root();
        if (root.find("referee").isEmpty()) {
            root.find("interface").ifPresent(name -> {
                throw name.mistake("'interface' needs 'referee'.");
            });
            return new SudokuKind(root.find("method").map(MethodRule::of).orElse(MethodRule.ANY));
        }
        InstructorsCode code = new InstructorsCode(file);
        List<String> required = root.find("method").map(method -> method.withKeys("requires", "points"))
                .flatMap(method -> method.find("requires")).map(YamlValue::oneOrMore).orElse(List.of()).stream()
                .map(YamlValue::text).toList();
        return new RefereedKind(code::referee,
                root.find("interface").map(code::interfaceNamed).map(Contract::ofInterface).orElse(Contract.MAIN),
                required, file.decoder());
    }
}
