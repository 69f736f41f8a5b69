package sudoku.grader.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.Snippet;
import org.objectweb.asm.tree.ClassNode;
import sudoku.cells.bytecode.CallLogging;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;
import sudoku.cells.lesson.Lesson;
import sudoku.cells.lesson.LessonCheck;
import sudoku.cells.lesson.LessonExercise;
import sudoku.cells.shell.CellShell;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.CompiledCheck;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.program.Program;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;
import sudoku.grader.program.Statement;

/** Makes a program of a student's copy of a lesson, with the instructor's checks entered after it. */
final class LessonCompiler {
    private final Shell shell;
    private final CompileRequest request;
    private final Lesson lesson;
    private final RunAll run;
    private final List<CellSnippet> students;
    private final List<Caveat> caveats = new ArrayList<>();

    private final Map<String, Remark> restored = new LinkedHashMap<>();

    private LessonCompiler(Shell shell, CompileRequest request) {
        this.shell = shell;
        this.request = request;
        lesson = request.api().lesson();
        run = new RunAll(shell.cells(), request);
        students = run.current();
    }

    /** Takes a compiler that has the whole kit on its class path. */
    static Compilation compile(Javac javac, CompileRequest request) throws IOException {
        if (!request.sources().get(0).isNotebook()) {
            return new Rejection(Rejection.Cause.UNSUPPORTED, new Remark("A lesson is graded from its notebook. Hand in"
                    + " your copy of it, whose name ends in .ipynb."));
        }
        try (Shell shell = new Shell(javac, request.api().provided())) {
            return new LessonCompiler(shell, request).compile();
        }
    }

    private Compilation compile() {
        if (!lesson.isSeenIn(request.sources().get(0).text())) {
            caveats.add(new Caveat(Caveat.Topic.LIKELY_CAUSE, new Remark(request.sources().get(0).path()
                    + " lacks most of this lesson's exercises. Is it the right notebook?")));
        }
        Map<String, List<String>> buildsOn = lesson.exercises().stream()
                .collect(Collectors.toMap(LessonExercise::name, this::earlierExercisesUsedBy));
        GivenCode given = new GivenCode(lesson, shell.cells(), run);
        restored.putAll(given.restore());
        run.addRemainingAnswers();
        List<String> repairs = new ArrayList<>(given.supplyWhatIsLacked());
        List<String> statements = List.copyOf(shell.engine().invoked());
        List<CompiledCheck> checks = new ArrayList<>();
        for (LessonExercise exercise : lesson.exercises()) {
            exercise.checks().forEach(check ->
                    checks.add(enter(check, exercise, buildsOn.get(exercise.name()), given)));
        }

        NotebookClasses compiled = new NotebookClasses(run, shell.engine().loaded().classFiles(), request);
        Classes classes = compiled.classes();
        Reachability checking = Reachability.ofAll(classes, request.api(), checks.stream()
                .flatMap(check -> check.statements().stream()).flatMap(name -> classes.named(name).stream()).toList());
        List<Statement> picked = new StatementPicker(compiled, request,
                statements.stream().map(compiled::nameFor).toList(), List.of(), checking).pick();
        Screening screening = new Screening(classes, request.api(), type -> !compiled.snippetsOf(type).isEmpty()
                && compiled.snippetsOf(type).stream().allMatch(each -> each.cell() == RunAll.NO_CELL));
        logCallsOfGivenCode(compiled);
        Set<String> missed = Stream.concat(lesson.exercises().stream().map(LessonExercise::name),
                shell.cells().lackedNames().stream()).collect(Collectors.toSet());
        run.stoppedCells().stream().filter(stop -> missed.stream().noneMatch(stop::seemsToDeclare))
                .map(this::leftOut).forEach(repairs::add);
        return new Program(screening.classFiles(), EntryPoint.NONE, picked, checks,
                new LateChanges(run, given, lesson).linesIn(request.sources().get(0), picked), List.of(), caveats,
                repairs).with(run.caveats());
    }

    private void logCallsOfGivenCode(NotebookClasses compiled) {
        for (ClassNode type : compiled.classes().all()) {
            type.methods.stream().filter(method -> compiled.sourceOf(method).filter(lesson::gives).isPresent())
                    .forEach(method -> CallLogging.addTo(type, method));
        }
    }

    private String leftOut(StoppedCell stop) {
        Remark error = stop.error().remark();
        return "Went on past the error in " + request.sources().get(0).locate(error.line()) + ": " + error.text();
    }

    private CompiledCheck enter(LessonCheck check, LessonExercise exercise, List<String> buildsOn, GivenCode given) {
        int before = shell.engine().invoked().size();
        Optional<String> error = run.addCell(isAnUnfilledVariable(exercise) ? "todo();"
                : apartFromTheStudents(check.code()));
        List<String> invoked = shell.engine().invoked();
        List<String> statements = invoked.subList(error.isPresent() ? invoked.size() : before, invoked.size()).stream()
                .map(NotebookClasses::withoutPackage).toList();
        Optional<Rejection> trouble = lostVersionOf(exercise)
                .or(() -> error.map(words -> misfit(exercise, check, words)));
        trouble.filter(cause -> cause.cause() != Rejection.Cause.COMPILE_ERROR)
                .ifPresent(cause -> caveats.add(new Caveat(cause.remark())));
        return new CompiledCheck(check, statements, trouble.map(Rejection::remark).stream().toList(),
                error.filter(any -> lostVersionOf(exercise).isEmpty()).orElse(""), buildsOn,
                given.takenOverIn(check.code(), students), restoredCodeReachedBy(check));
    }

    private List<Remark> restoredCodeReachedBy(LessonCheck check) {
        return shell.cells().reachedFrom(apartFromTheStudents(check.code())).stream()
                .map(declaration -> restored.get(declaration.name())).filter(Objects::nonNull).distinct().toList();
    }

    /** Such a variable holds 0 or null, which its check would take for an answer. */
    private boolean isAnUnfilledVariable(LessonExercise exercise) {
        return declarationsOf(exercise).map(CellSnippet::snippet).anyMatch(each -> each.kind() == Snippet.Kind.VAR
                && JavaText.withoutWhitespace(JavaText.code(each.source())).endsWith("=todo();"));
    }

    /** The error in the last cell that was to declare the exercise, unless a later one did declare it. */
    private Optional<Rejection> lostVersionOf(LessonExercise exercise) {
        int declared = declarationsOf(exercise).mapToInt(CellSnippet::offset).max().orElse(-1);
        return run.stoppedCells().stream().filter(stop -> stop.offset() > declared
                        && (stop.seemsToDeclare(exercise.name())
                                || Declared.namesIn(stop.lost()).contains(exercise.name())))
                .reduce((earlier, later) -> later).map(StoppedCell::error);
    }

    private Rejection misfit(LessonExercise exercise, LessonCheck check, String error) {
        SourceFile notebook = request.sources().get(0);
        return new Rejection(Rejection.Cause.COMPILE_ERROR, declarationsOf(exercise).findFirst()
                .map(each -> new Remark(notebook.path(), notebook.lineAt(each.start()), "The check cannot call this."
                        + " Declare it as the lesson does" + (each.snippet().kind() == Snippet.Kind.METHOD
                                ? headingOf(exercise) : "." + (check.hidden() ? "" : " The compiler says: " + error))))
                .orElse(new Remark("No cell declares " + exercise.name() + ". Is its name as in the lesson?")));
    }

    private static String headingOf(LessonExercise exercise) {
        return JavaText.withoutComments(exercise.stub()).lines().filter(line -> line.contains(exercise.name() + "("))
                .findFirst().map(line -> ": " + line.replaceFirst("\\{.*", "").strip()).orElse("") + ".";
    }

    private Stream<CellSnippet> declarationsOf(LessonExercise exercise) {
        return students.stream().filter(each -> each.name().equals(Optional.of(exercise.name())));
    }

    private List<String> earlierExercisesUsedBy(LessonExercise exercise) {
        Set<String> reached = JavaText.words(JavaText.code(exercise.check()));
        // What fails to compile is not in force, and may have failed for an earlier exercise's sake.
        for (int before = 0; before < reached.size();) {
            before = reached.size();
            Stream.concat(shell.cells().reachedFrom(String.join(";", reached)).stream().map(Snippet::source),
                            run.stoppedCells().stream().filter(stop -> reached.stream().anyMatch(stop::seemsToDeclare))
                                    .map(StoppedCell::lost)).toList()
                    .forEach(source -> reached.addAll(JavaText.words(JavaText.code(source))));
        }
        return lesson.exercises().subList(0, lesson.exercises().indexOf(exercise)).stream()
                .filter(earlier -> reached.contains(earlier.name()) && !earlier.answer().isEmpty())
                .map(LessonExercise::name).toList();
    }

    /**
     * Renames each helper of the checks whose name the student declares too, or uses without having been given it.
     * Otherwise the helper would replace the student's, or do the student's work.
     */
    private String apartFromTheStudents(String check) {
        Set<String> taken = students.stream().flatMap(each -> Stream.concat(each.name().stream(),
                shell.cells().lackedBy(each.snippet()).stream().map(CellShell::nameIn))).collect(Collectors.toSet());
        Set<String> helpers = lesson.checks().stream().flatMap(each -> Declared.namesIn(each.code()).stream()
                        .filter(name -> taken.contains(name) && (each.hidden()
                                || students.stream().anyMatch(own -> own.name().equals(Optional.of(name))))))
                .collect(Collectors.toSet());
        return JavaText.replaceNames(check, name -> helpers.contains(name) ? name + "$check" : name);
    }
}
