package sudoku.grader;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFile;
import sudoku.grader.assignment.LibraryParts;
import sudoku.grader.assignment.Limits;
import sudoku.grader.assignment.Task;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.files.YamlValue;
import sudoku.grader.kinds.AssignmentKind;
import sudoku.grader.kinds.refereed.RefereedKind;
import sudoku.grader.kinds.sudoku.MethodRule;
import sudoku.grader.kinds.sudoku.SudokuKind;
import sudoku.grader.lesson.LessonFile;
import sudoku.grader.program.Contract;
import sudoku.grader.program.Library;
import sudoku.grader.program.StudentApi;

/** Reads assignments. This is the one place that knows which kinds there are, and chooses among them. */
public final class Assignments {
    /** Twice the time that the kernel gives one case of a check, so that what passes there passes here. */
    private static final Limits LIMITS_OF_A_LESSON = new Limits(Duration.ofSeconds(8), 256);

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

    /** A lesson as an assignment, in which an exercise earns its points if it passes all its checks. */
    public static Assignment ofLesson(LessonFile file, TextDecoder decoder) {
        if (!file.lesson().hasExercises()) {
            throw new BadInputException(file.path() + " has no cell that is tagged exercise, so nothing earns points.");
        }
        List<Task> tasks = file.lesson().exercises().stream()
                .map(each -> new Task(each.name(), each.points(), List.of(each.name()), true, Optional.empty(),
                        List.of()))
                .toList();
        return new Assignment(file.path().resolveSibling(file.name()), file.title(), LIMITS_OF_A_LESSON,
                Optional.empty(), List.of(), 0, new Assignment.Tests(0, 0), tasks,
                new Assignment.Style(0, Optional.empty()), Optional.empty(), List.of(),
                file.isStripped() ? OptionalDouble.of(0) : OptionalDouble.empty(), openInALesson(), false, decoder,
                Optional.of(file), List.of(), Optional.empty());
    }

    /** What the compiler and the child are told of the kit's library, whatever the kind. */
    public static Library library() {
        return SudokuKind.library();
    }

    /** All that the assignment gives a student's program, and asks of it. */
    public static StudentApi apiOf(Assignment assignment) {
        return new StudentApi(assignment.contract(), library(), assignment.opened(),
                InstructorsCode.of(assignment).provided(), assignment.countsWork(), assignment.lesson());
    }

    /** Lessons use the whole library. Where an answer may not, its check says so. */
    private static List<String> openInALesson() {
        return Stream.concat(LibraryParts.packages().stream(), Stream.of("sudoku.kernel.Notebook.todo")).toList();
    }

    private static AssignmentKind kindOf(AssignmentFile file) {
        YamlValue root = file.root();
        if (root.find("referee").isEmpty()) {
            root.find("interface").ifPresent(name -> {
                throw name.mistake("'interface' needs 'referee'.");
            });
            return new SudokuKind(root.find("method").map(MethodRule::of).orElse(MethodRule.ANY), file.decoder());
        }
        InstructorsCode code = new InstructorsCode(file);
        Optional<YamlValue> method = root.find("method").map(keys -> keys.withKeys("requires", "points", "order"));
        return new RefereedKind(code::referee,
                root.find("interface").map(code::interfaceNamed).map(Contract::ofInterface).orElse(Contract.MAIN),
                namesUnder(method, "requires"), namesUnder(method, "order"), file.decoder());
    }

    private static List<String> namesUnder(Optional<YamlValue> entry, String key) {
        return entry.flatMap(value -> value.find(key)).map(YamlValue::oneOrMore).orElse(List.of()).stream()
                .map(YamlValue::text).toList();
    }
}
