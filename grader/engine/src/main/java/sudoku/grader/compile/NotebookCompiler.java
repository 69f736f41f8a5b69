package sudoku.grader.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.VarSnippet;
import org.objectweb.asm.tree.ClassNode;
import sudoku.cells.code.ClassNames;
import sudoku.cells.code.SourceFile;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.Contract;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.program.Program;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;
import sudoku.grader.program.Statement;

/** Makes a program of what Restart and Run All would leave of a notebook. */
final class NotebookCompiler {
    /** The class that is put around a solver which is no class itself. */
    private static final String ADAPTER = "$Graded";

    private final Shell shell;
    private final CompileRequest request;
    private final Contract contract;
    private final SourceFile notebook;
    private final RunAll run;
    private NotebookClasses compiled;

    private NotebookCompiler(Shell shell, CompileRequest request) {
        this.shell = shell;
        this.request = request;
        contract = request.contract();
        notebook = request.sources().get(0);
        run = new RunAll(shell.cells(), request);
        compiled = new NotebookClasses(run, shell.engine().loaded().classFiles(), request);
    }

    /** Takes a compiler that has the whole kit on its class path. */
    static Compilation compile(Javac javac, CompileRequest request) throws IOException {
        try (Shell shell = new Shell(javac, request.api().provided())) {
            NotebookCompiler compiler = new NotebookCompiler(shell, request);
            return compiler.compile().with(compiler.run.caveats());
        }
    }

    private Compilation compile() {
        if (contract.form() == Contract.Form.NONE) {
            return programOf(EntryPoint.NONE, List.of()).with(lostStarterClasses());
        }
        SolverFinder finder = finder();
        Optional<CellSnippet> lambda = last(this::isSolverInAVariable);
        Optional<EntryPoint> written = finder.find().filter(any -> finder.findsWrittenSolver());
        List<String> lambdaName = lambda.flatMap(CellSnippet::name).stream().toList();
        Optional<StoppedCell> lostSolver = lastLostSolver();
        if (written.isPresent() && !lambdaName.contains(request.solver())) {
            return programOf(written.get(), lambdaName).with(lostSolver
                    .filter(lost -> lost.offset() > declarationOf(written.get()).offset())
                    .map(StoppedCell::asCaveat).stream().toList());
        }
        Optional<EntryPoint> loose = lambda.or(() -> last(this::isSolverInAMethod)).flatMap(this::withAClassAround);
        if (loose.isPresent()) {
            return programOf(loose.get(), written.map(EntryPoint::name).stream().toList())
                    .with(lostSolver.map(StoppedCell::asCaveat).stream().toList())
                    .with(List.of(new Caveat(Caveat.Topic.LIKELY_CAUSE,
                            new Remark("The grader took " + loose.get().description() + ", for the solver."))));
        }
        if (lostSolver.isPresent()) {
            return lostSolver.get().error();
        }
        Optional<EntryPoint> starter = finder().find();
        return starter.isEmpty() ? finder.whyNone()
                : programOf(starter.get(), List.of()).with(finder.caveats()).with(unusedWork(starter.get()));
    }

    private boolean isSolverInAVariable(Snippet snippet) {
        return contract.form() == Contract.Form.INTERFACE && !contract.solver().method().isEmpty()
                && snippet instanceof VarSnippet variable
                && variable.typeName().contains(contract.solver().simpleName())
                && snippet.source().matches("(?s).*(->|::|\\{).*");
    }

    private boolean isSolverInAMethod(Snippet snippet) {
        return snippet instanceof MethodSnippet method && contract.looseNames().contains(method.name())
                && method.parameterTypes().equals(ClassNames.simpleNameOf(contract.parameter()));
    }

    /** Tests call the starter's classes, so the cell that should have declared a missing one is to be mended. */
    private List<Caveat> lostStarterClasses() {
        return run.stoppedCells().stream().filter(stop -> request.starterClasses().stream()
                        .anyMatch(name -> compiled.classes().named(name).isEmpty() && stop.seemsToDeclare(name)))
                .map(StoppedCell::asCaveat).toList();
    }

    /** The last solver class that does not compile, or that its cell never came to. */
    private Optional<StoppedCell> lastLostSolver() {
        Stream<StoppedCell> unresolved = run.current().stream().flatMap(each -> run.errorOf(each).stream()
                .map(error -> new StoppedCell(each.offset(), each.snippet().source(), error)));
        return Stream.concat(run.stoppedCells().stream(), unresolved)
                .filter(stop -> contract.seemsToHaveASolver(stop.lost()))
                .max(Comparator.comparingInt(StoppedCell::offset));
    }

    private CellSnippet declarationOf(EntryPoint entry) {
        return compiled.snippetsOf(compiled.classes().named(entry.solver()).orElseThrow()).get(0);
    }

    /** The later of two classes is the likelier one. */
    private SolverFinder finder() {
        List<ClassNode> candidates = new ArrayList<>();
        List<ClassNode> unchanged = new ArrayList<>();
        for (CellSnippet each : run.current().stream().filter(any -> run.errorOf(any).isEmpty()).toList()) {
            candidates.addAll(0, compiled.typesOf(each));
            if (request.starterHas(each.snippet().source())) {
                unchanged.addAll(compiled.typesOf(each));
            }
        }
        return new SolverFinder(compiled.classes(), candidates, unchanged, request);
    }

    /** A variable or a method that solves, as a class that the grader can make. */
    private Optional<EntryPoint> withAClassAround(CellSnippet solver) {
        boolean isMethod = solver.snippet() instanceof MethodSnippet;
        String name = solver.name().orElseThrow();
        Contract.Call call = contract.solver();
        boolean isProgram = contract.form() == Contract.Form.MAIN;
        String signature = "(" + contract.parameter() + " $input)" + (isProgram ? " throws Throwable" : "");
        run.add("void $solve" + signature + " { " + name + (isMethod ? "" : "." + call.method()) + "($input); }");
        run.add("class " + ADAPTER + (isProgram ? " { static" : " implements " + call.type() + " { public")
                + " void " + call.method() + signature + " { $solve($input); } }");
        compiled = new NotebookClasses(run, shell.engine().loaded().classFiles(), request);
        return finder().entryPointFor(ADAPTER).map(entry -> entry.knownAs(name,
                (isMethod ? "the method " : "the variable ") + name + ", in cell " + solver.cell().number(),
                List.of()));
    }

    private Program programOf(EntryPoint entry, List<String> moreRivals) {
        Classes classes = compiled.classes();
        List<ClassNode> called = Stream.concat(Stream.of(entry.solver(), entry.companion()),
                request.starterClasses().stream()).flatMap(name -> classes.named(name).stream()).toList();
        Reachability solving = Reachability.ofAll(classes, request.api(), called);
        StatementPicker picker = new StatementPicker(compiled, request,
                shell.engine().invoked().stream().map(compiled::nameFor).toList(), called, solving);
        List<CellSnippet> used = solving.types().stream().flatMap(type -> compiled.snippetsOf(type).stream())
                .filter(each -> each.cell() != RunAll.NO_CELL).distinct()
                .sorted(Comparator.comparingInt(CellSnippet::offset)).toList();

        List<Statement> statements = picker.pick();
        List<Integer> lateChanges = lateChanges(used, statements);
        String place = List.of("", ADAPTER).contains(entry.solver()) ? ""
                : ", in cell " + declarationOf(entry).cell().number();
        Screening screening = new Screening(classes, request.api());
        Program program = new Program(screening.classFiles(), entry.knownAs(entry.name(), entry.description() + place,
                Stream.concat(entry.rivals().stream(), moreRivals.stream()).toList()), statements, lateChanges,
                NotebookStyle.filesOf(used, notebook), lostVersionsOf(used), run.repairs())
                .with(needingWhatTheCourseLacks(used));
        return PackageMove.intoTheStartersPackage(program, classes.all().stream().map(Classes::binaryName)
                .filter(name -> !request.api().provided().classFiles().containsKey(name)).toList(), request);
    }

    /** The first line that matters in each cell after the first with a solver of the student's, the last cell first. */
    private List<Integer> lateChanges(List<CellSnippet> used, List<Statement> statements) {
        Classes classes = compiled.classes();
        int firstSolver = classes.all().stream()
                .filter(finder()::isSolver)
                .flatMap(type -> compiled.snippetsOf(type).stream())
                .filter(each -> each.cell() != RunAll.NO_CELL && !request.starterHas(each.snippet().source()))
                .mapToInt(each -> each.cell().end()).min().orElse(Integer.MAX_VALUE);
        Set<Integer> setUp = statements.stream().filter(each -> each.role() == Statement.Role.SET_UP)
                .map(Statement::offset).collect(Collectors.toSet());
        // An import can change what a name means.
        Map<Integer, Integer> lineByCell = run.current().stream().filter(each -> each.offset() > firstSolver)
                .filter(each -> used.contains(each) || setUp.contains(each.offset())
                        || each.snippet().kind() == Snippet.Kind.IMPORT)
                .collect(Collectors.toMap(each -> each.cell().number(), each -> notebook.lineAt(each.start()),
                        Math::min));
        return lineByCell.values().stream().sorted(Comparator.reverseOrder()).toList();
    }

    /** The cells that would have replaced some of this code, if they had not ended early. */
    private List<Caveat> lostVersionsOf(List<CellSnippet> used) {
        return run.stoppedCells().stream().filter(stop -> used.stream().anyMatch(each -> stop.offset() > each.offset()
                && each.name().filter(stop::seemsToDeclare).isPresent())).map(StoppedCell::asCaveat).toList();
    }

    private List<Caveat> needingWhatTheCourseLacks(List<CellSnippet> used) {
        return used.stream().flatMap(each -> run.errorOf(each).stream())
                .filter(error -> error.cause() == Rejection.Cause.UNSUPPORTED)
                .map(error -> new Caveat(error.remark())).toList();
    }

    /** A student who has written methods, but left the solver empty, has most likely forgotten to call them. */
    private List<Caveat> unusedWork(EntryPoint starter) {
        String called = contract.solver().method();
        String why = "The grader runs only " + starter.solver() + (called.isEmpty() ? ", which" : ", and its " + called)
                + " calls none of the notebook's methods, such as this one.";
        return last(snippet -> snippet instanceof MethodSnippet)
                .filter(method -> !request.starterHas(method.snippet().source())).stream()
                .map(method -> new Caveat(Caveat.Topic.LIKELY_CAUSE,
                        new Remark(notebook.path(), notebook.lineAt(method.start()), why)))
                .toList();
    }

    private Optional<CellSnippet> last(Predicate<Snippet> wanted) {
        return run.current().stream().filter(each -> wanted.test(each.snippet())).reduce((earlier, later) -> later);
    }
}
