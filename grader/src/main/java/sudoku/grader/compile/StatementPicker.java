package sudoku.grader.compile;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import sudoku.grader.intake.SourceFile;

/** Picks the statements of a notebook that may matter to its solver. The rest are scratch work, and are never run. */
final class StatementPicker {
    private final NotebookClasses compiled;
    private final SourceFile notebook;
    private final List<ClassNode> solvers;
    private final Reach solving;
    private final List<Candidate> all;

    /** A statement with all that it may do, and with what it may do besides running the solver. */
    private record Candidate(String className, CellSnippet source, Reach whole, Reach besidesSolving) { }

    /**
     * Works out what each statement may do.
     *
     * @param statements their classes, in the order of the page
     * @param solving all that the grader's own calls may do
     */
    StatementPicker(NotebookClasses compiled, SourceFile notebook, List<String> statements, List<ClassNode> solvers,
            Reach solving) {
        this.compiled = compiled;
        this.notebook = notebook;
        this.solvers = solvers;
        this.solving = solving;
        Classes classes = compiled.classes();
        all = statements.stream().flatMap(name -> compiled.snippetsOf(classes.named(name).orElseThrow()).stream()
                .map(source -> new Candidate(name, source, Reach.of(classes, name),
                        Reach.besidesSolving(classes, name, solvers, solving)))).toList();
    }

    List<Statement> pick() {
        List<Candidate> setUp = changing(solving.variables(), all, Candidate::besidesSolving);
        // A trial after the last of the set-up does no more than the grader's own call will.
        List<Candidate> kept = changing(solving.variables(), upToTheLastOf(setUp), Candidate::whole);
        List<CellSnippet> needed = Stream.concat(Stream.of(solving), kept.stream().map(Candidate::whole))
                .flatMap(reach -> reach.types().stream()).flatMap(type -> compiled.snippetsOf(type).stream()).toList();
        List<Candidate> guards = all.stream().filter(each -> needed.stream().anyMatch(code ->
                code.cell().equals(each.source().cell()) && code.offset() > each.source().offset())).toList();
        List<Candidate> forGuards = changing(guards.stream().flatMap(guard -> guard.whole().variables().stream())
                .collect(Collectors.toSet()), upToTheLastOf(guards), Candidate::whole);
        return all.stream().filter(each -> kept.contains(each) || guards.contains(each) || forGuards.contains(each))
                .map(each -> new Statement(each.className(), each.source().offset(), lineOf(each),
                        each.whole().variables(), setUp.contains(each) ? Statement.Role.SET_UP
                                : kept.contains(each) ? Statement.Role.TRIAL : Statement.Role.OTHER,
                        guards.contains(each), runsTheSolver(each)))
                .toList();
    }

    /** Those that may change one of the variables, or one that such a statement uses in turn. */
    private static List<Candidate> changing(Set<String> variables, List<Candidate> among,
            Function<Candidate, Reach> reachOf) {
        Set<String> used = new HashSet<>(variables);
        List<Candidate> found = List.of();
        for (int before = -1; before < used.size();) {
            before = used.size();
            found = among.stream().filter(each -> !Collections.disjoint(reachOf.apply(each).changed(), used)).toList();
            found.forEach(each -> used.addAll(reachOf.apply(each).variables()));
        }
        return found;
    }

    private List<Candidate> upToTheLastOf(List<Candidate> some) {
        return some.isEmpty() ? some : all.subList(0, all.indexOf(some.get(some.size() - 1)) + 1);
    }

    /** The solver may have been compiled again since, so this goes by its snippet. */
    private boolean runsTheSolver(Candidate statement) {
        return statement.whole().types().stream().map(compiled::snippetsOf)
                .anyMatch(compiled.snippetsOf(solvers.get(0))::equals);
    }

    private int lineOf(Candidate statement) {
        return notebook.lineAt(statement.source().start());
    }
}
