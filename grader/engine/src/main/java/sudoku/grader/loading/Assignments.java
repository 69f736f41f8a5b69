package sudoku.grader.loading;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import sudoku.cells.code.JavaVersion;
import sudoku.cells.lesson.LessonExercise;
import sudoku.cells.lesson.LessonFile;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.common.files.YamlValue;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFile;
import sudoku.grader.assignment.AssignmentFolder;
import sudoku.grader.assignment.LessonNotebook;
import sudoku.grader.assignment.LibraryParts;
import sudoku.grader.assignment.Limits;
import sudoku.grader.assignment.Task;
import sudoku.grader.kinds.AssignmentKind;
import sudoku.grader.kinds.refereed.CostRules;
import sudoku.grader.kinds.refereed.RefereedKind;
import sudoku.grader.kinds.sudoku.MethodRule;
import sudoku.grader.kinds.sudoku.SudokuKind;
import sudoku.grader.program.Contract;
import sudoku.grader.program.Library;
import sudoku.grader.program.StudentApi;

/** Reads assignments. This is the one place that knows which kinds there are, and chooses among them. */
public final class Assignments {
    /** Twice the time that the kernel gives one case of a check, so that what passes there passes here. */
    private static final Limits LIMITS_OF_A_LESSON = new Limits(Duration.ofSeconds(8), 256);

    private Assignments() {
    }

    /** The assignment in this folder, or else the kit's assignment or any lesson of this name. */
    public static Assignment named(String nameOrFolder) {
        return named(nameOrFolder, TextDecoder.SILENT);
    }

    /** Reads an assignment by its name or folder, with a decoder for its files and for those that are handed in. */
    public static Assignment named(String nameOrFolder, TextDecoder decoder) {
        Kit kit = Kit.current();
        for (Path folder : List.of(Path.of(nameOrFolder), kit.assignments().resolve(nameOrFolder))) {
            if (Kit.isAssignment(folder)) {
                return read(folder, decoder);
            }
        }
        Optional<Path> lesson = kit.findLesson(nameOrFolder);
        if (lesson.isPresent()) {
            return ofLesson(LessonFile.read(lesson.get(), decoder), decoder);
        }
        throw new BadInputException("The assignment '" + nameOrFolder + "' is neither a folder with an "
                + Kit.ASSIGNMENT_FILE + " nor one of the kit's, " + kit.assignmentNames() + ". Nor is it a lesson,"
                + " such as lesson-2 or a notebook of yours.");
    }

    /** The assignment in this folder, with no word on the encodings of its files. */
    public static Assignment read(Path folder) {
        return read(folder, TextDecoder.SILENT);
    }

    /** The assignment in this folder. Its files, and those that are handed in for it, are read with this decoder. */
    public static Assignment read(Path folder, TextDecoder decoder) {
        AssignmentFile file = AssignmentFile.in(new AssignmentFolder(folder, decoder));
        return file.toAssignment(file.setsPuzzles() ? Optional.of(kindOf(file)) : Optional.empty());
    }

    /**
     * A lesson as an assignment. Each exercise is a task, which earns its points if it passes all its checks. Each
     * written question is a part that is marked by hand.
     */
    public static Assignment ofLesson(LessonFile file, TextDecoder decoder) {
        if (!file.earnsPoints()) {
            throw new BadInputException(file.path() + " has no cell that is tagged exercise, so nothing earns points."
                    + " Nor has it one that is tagged written and points-N.");
        }
        List<Task> tasks = new ArrayList<>();
        for (LessonExercise exercise : file.lesson().exercises()) {
            tasks.add(new Task(exercise.name(), exercise.points(), List.of(exercise.name()), true, Optional.empty(),
                    List.of()));
        }
        // Lessons use the whole library. Where an answer may not, its check says so.
        Assignment.Rules rules = new Assignment.Rules(JavaVersion.USUAL, LIMITS_OF_A_LESSON, LibraryParts.packages(),
                false);
        OptionalDouble withheld = file.isStripped() ? OptionalDouble.of(0) : OptionalDouble.empty();
        return new Assignment(new LessonNotebook(file, decoder), file.title(), rules, Optional.empty(),
                new Assignment.Tests(List.copyOf(tasks), 0, 0), Assignment.Style.NONE, Assignment.Marking.of(file),
                withheld);
    }

    /** What the compiler is told of the kit's library, whatever the kind. */
    public static Library library() {
        return SudokuKind.library();
    }

    /** All that the assignment gives a student's program, and asks of it. */
    public static StudentApi apiOf(Assignment assignment) {
        return new StudentApi(assignment.java(), assignment.contract(), library(), assignment.rules().opened(),
                InstructorsCode.suppliedBy(assignment), assignment.rules().countsWork(), assignment.lesson());
    }

    private static AssignmentKind kindOf(AssignmentFile file) {
        YamlValue root = file.root();
        if (root.has("referee")) {
            return refereedKindOf(file);
        } else if (root.has("interface")) {
            throw root.get("interface").mistake("'interface' needs 'referee'.");
        } else if (root.has("cost")) {
            throw root.get("cost").mistake("'cost' needs 'referee'.");
        }
        MethodRule rule = root.find("method").map(MethodRule::of).orElse(MethodRule.ANY);
        return new SudokuKind(rule, file.folder().decoder());
    }

    private static AssignmentKind refereedKindOf(AssignmentFile file) {
        YamlValue root = file.root();
        List<String> required = List.of();
        List<String> order = List.of();
        if (root.has("method")) {
            YamlValue method = root.get("method").withKeys("requires", "points", "order");
            required = method.oneOrMoreOf("requires").stream().map(YamlValue::text).toList();
            order = method.oneOrMoreOf("order").stream().map(YamlValue::text).toList();
        }
        InstructorsCode code = new InstructorsCode(file);
        Contract contract = Contract.MAIN;
        if (root.has("interface")) {
            contract = Contract.ofInterface(code.interfaceNamed(root.get("interface")));
        }
        Optional<CostRules> costs = root.has("cost") ? Optional.of(CostRules.in(root)) : Optional.empty();
        return new RefereedKind(code::referee, contract, required, order, costs, file.folder().decoder());
    }
}
