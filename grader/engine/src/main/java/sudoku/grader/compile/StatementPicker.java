package sudoku.grader.compile;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import sudoku.cells.code.SourceFile;
import sudoku.grader.program.Statement;

/** Picks the statements of a notebook that may matter to its solver. The rest are scratch work, and are never run. */
final class StatementPicker {
    private final NotebookClasses compiled;
    private final SourceFile notebook;
    private final List<ClassNode> solvers;
    private final Reachability solving;
    private final List<Analysed> all;

    /** A statement with all that it may do, and with what it may do besides running the solver. */
    private record Analysed(String className, CellSnippet source, Reachability whole, Reachability besidesSolving) { }

    /**
     * Works out what each statement may do.
     *
     * @param statements their classes, in the order of the page
     * @param solving all that the grader's own calls may do
     */
    StatementPicker(NotebookClasses compiled, CompileRequest request, List<String> statements, List<ClassNode> solvers,
            Reachability solving) {
        this.compiled = compiled;
        notebook = request.sources().get(0);
        this.solvers = solvers;
        this.solving = solving;
        Classes classes = compiled.classes();
        all = statements.stream().flatMap(name -> compiled.snippetsOf(classes.named(name).orElseThrow()).stream()
                .map(source -> new Analysed(name, source, Reachability.of(classes, request.api(), name),
                        Reachability.besidesSolving(classes, request.api(), name, solvers, solving)))).toList();
    }

    List<Statement> pick() {
        List<Analysed> setUp = changing(solving.variables(), all, Analysed::besidesSolving);
        // A trial after the last of the set-up does no more than the grader's own call will.
        List<Analysed> kept = changing(solving.variables(), upToTheLastOf(setUp), Analysed::whole);
        List<CellSnippet> needed = Stream.concat(Stream.of(solving), kept.stream().map(Analysed::whole))
                .flatMap(reach -> reach.types().stream()).flatMap(type -> compiled.snippetsOf(type).stream()).toList();
        List<Analysed> guards = all.stream().filter(each -> needed.stream().anyMatch(code ->
                code.cell().equals(each.source().cell()) && code.offset() > each.source().offset())).toList();
        List<Analysed> forGuards = changing(guards.stream().flatMap(guard -> guard.whole().variables().stream())
                .collect(Collectors.toSet()), upToTheLastOf(guards), Analysed::whole);
        return all.stream().filter(each -> kept.contains(each) || guards.contains(each) || forGuards.contains(each))
                .map(each -> new Statement(each.className(), each.source().offset(), lineOf(each),
                        each.whole().variables(), setUp.contains(each) ? Statement.Role.SET_UP
                                : kept.contains(each) ? Statement.Role.TRIAL : Statement.Role.OTHER,
                        guards.contains(each), runsTheSolver(each)))
                .toList();
    }

    /** The statements that may change one of the variables, or one that such a statement uses in turn. */
    private static List<Analysed> changing(Set<String> variables, List<Analysed> among,
            Function<Analysed, Reachability> reachOf) {
        Set<String> used = new HashSet<>(variables);
        List<Analysed> found = List.of();
        for (int before = -1; before < used.size();) {
            before = used.size();
            found = among.stream().filter(each -> !Collections.disjoint(reachOf.apply(each).changed(), used)).toList();
            found.forEach(each -> used.addAll(reachOf.apply(each).variables()));
        }
        return found;
    }

    private List<Analysed> upToTheLastOf(List<Analysed> some) {
        return some.isEmpty() ? some : all.subList(0, all.indexOf(some.get(some.size() - 1)) + 1);
    }

    /** The solver may have been compiled again since, so this goes by its snippet. */
    private boolean runsTheSolver(Analysed statement) {
        return !solvers.isEmpty() && statement.whole().types().stream().map(compiled::snippetsOf)
                .anyMatch(compiled.snippetsOf(solvers.get(0))::equals);
    }

    private int lineOf(Analysed statement) {
        return notebook.lineAt(statement.source().start());
    }
}
