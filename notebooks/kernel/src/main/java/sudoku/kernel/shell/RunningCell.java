package sudoku.kernel.shell;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.VarSnippet;
import jdk.jshell.spi.SPIResolutionException;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.shell.CellEntry;
import sudoku.cells.shell.CellShell;
import sudoku.cells.shell.Piece;
import sudoku.kernel.engine.CellEngine;
import sudoku.kernel.engine.CellThread;
import sudoku.kernel.engine.LostResult;
import sudoku.kernel.engine.Stopped;

/** One cell on its way through JShell. */
final class RunningCell {
    private static final Set<Snippet.SubKind> WITH_A_VALUE = Set.of(Snippet.SubKind.VAR_VALUE_SUBKIND,
            Snippet.SubKind.OTHER_EXPRESSION_SUBKIND, Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND);
    private static final Pattern CALL_ON_A_VARIABLE = Pattern.compile("(?s)\\s*[a-z]\\w*\\.(\\w+)\\(.*\\)\\s*;\\s*");
    private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");
    private static final int MOST_WARNINGS = 3;

    private final CellShell shell;
    private final CellEngine engine;
    private final CellHistory history;
    private final CellRun cell;
    private final String java;
    private final CompileReports compileReports;
    private final List<Snippet> entered = new ArrayList<>();
    private Optional<Object> value = Optional.empty();
    private Optional<CellThread.Ending<Object>> crash = Optional.empty();

    /** Takes the cell, and its code with Java in place of any magic. */
    RunningCell(CellShell shell, CellEngine engine, CompileReports compileReports, String java) {
        this.shell = shell;
        this.engine = engine;
        this.compileReports = compileReports;
        this.java = java;
        history = compileReports.history();
        cell = compileReports.running();
    }

    /** Runs it, and returns the value of its last line. */
    Optional<Object> run() throws CellError {
        CellEntry entry = new CellEntry(shell.jshell(), java, this::enter);
        while (entry.hasNext()) {
            value = Optional.empty();
            Optional<CellEntry.BrokenPiece> broken = entry.next();
            if (crash.isPresent() || broken.isPresent()) {
                history.noteLoss(cell, broken.map(piece -> piece.piece().source() + ";").orElse("") + entry.lost());
                return crash.isPresent() ? endWith(crash.get()) : fail(compileReports.on(broken.get(), java));
            }
        }
        warnings().limit(MOST_WARNINGS).forEach(System.err::println);
        return value;
    }

    /** Ends the cell with what its code threw. Only a clean exit is no error. */
    <T> Optional<T> endWith(CellThread.Ending<T> ending) throws CellError {
        Throwable thrown = ending.thrown().orElseThrow();
        CrashReports crashReports = new CrashReports(shell, engine, history, cell);
        if (thrown instanceof Stopped stopped) {
            Report report = crashReports.onStop(stopped, ending.stillRunning());
            if (stopped.exitStatus().equals(OptionalInt.of(0))) {
                System.out.println(report.headline());
                return Optional.empty();
            }
            return fail(report);
        } else if (thrown instanceof SPIResolutionException unresolved) {
            DeclarationSnippet lacking = snippetBehind(unresolved);
            return fail(compileReports.on(lacking, lacking.name() + " cannot run: "));
        }
        return fail(crashReports.on(thrown));
    }

    /** The exception has the id of the first version of a method or class, which may have been replaced since. */
    private DeclarationSnippet snippetBehind(SPIResolutionException unresolved) {
        List<DeclarationSnippet> all = shell.jshell().snippets().filter(DeclarationSnippet.class::isInstance)
                .map(DeclarationSnippet.class::cast).toList();
        DeclarationSnippet first = all.stream().filter(each -> each.id().equals(Integer.toString(unresolved.id())))
                .findFirst().orElseThrow();
        return all.stream().filter(each -> each.name().equals(first.name())
                && shell.jshell().status(each) == Snippet.Status.RECOVERABLE_DEFINED).findFirst().orElse(first);
    }

    private static <T> Optional<T> fail(Report report) throws CellError {
        throw new CellError(report);
    }

    private Optional<Snippet> enter(Piece piece) {
        history.notePiece(cell, java, piece);
        List<SnippetEvent> events = shell.eval(piece.source());
        history.noteEvents(events);
        List<SnippetEvent> own = events.stream().filter(event -> event.causeSnippet() == null).toList();
        own.forEach(event -> entered.add(event.snippet()));
        for (CellThread.Ending<Object> ending : engine.takeEndings()) {
            crash = crash.or(() -> Optional.of(ending).filter(any -> ending.thrown().isPresent()));
            value = ending.value().filter(any -> WITH_A_VALUE.contains(own.get(0).snippet().subKind()));
        }
        piece.declared().stream().filter(declared -> declared.sort() == Declared.Sort.METHOD)
                .forEach(this::dropEarlierSignatures);
        return own.stream().filter(event -> !event.status().isDefined()).map(SnippetEvent::snippet).findFirst();
    }

    /** JShell would keep a method whose parameters have been edited, as an overload that the page no longer shows. */
    private void dropEarlierSignatures(Declared method) {
        long done = entered.stream().filter(each -> each instanceof MethodSnippet other
                && other.name().equals(method.name())).count();
        if (done >= Collections.frequency(Declared.in(java), method)) {
            history.leftByEarlierRunsOf(cell)
                    .filter(old -> old.kind() == Snippet.Kind.METHOD && old.name().equals(method.name())).toList()
                    .forEach(old -> history.noteEvents(shell.drop(old)));
        }
    }

    private Stream<Report> warnings() {
        Stream<Report> lacking = entered.stream()
                .filter(each -> shell.jshell().status(each) == Snippet.Status.RECOVERABLE_DEFINED)
                .map(each -> compileReports.on(each, ((DeclarationSnippet) each).name() + " cannot run yet: "));
        Stream<Report> withinMethods = engine.lostResults().stream().flatMap(lost -> history.placeOf(lost.where())
                .filter(place -> place.cell() == cell).map(place -> onLostResult(place, lost.type(), lost.method()))
                .stream());
        Stream<Report> atTheTop = entered.stream().limit(Math.max(0, entered.size() - 1)).flatMap(this::onLostValue);
        return Stream.of(lacking, withinMethods, atTheTop, onUncalledMain().stream()).flatMap(reports -> reports)
                .distinct();
    }

    private Optional<Report> onUncalledMain() {
        String code = JavaText.code(java);
        return Optional.of(new Report("Nothing in this cell calls main.", List.of(), Optional.of("A notebook does not"
                        + " start main by itself. To run it, write main(null); or ItsClass.main(null); in a cell.")))
                .filter(any -> MAIN.matcher(code).results().count() == 1 && code.contains("void main"));
    }

    /** At the top level JShell keeps each value in a variable of its own, so the bytecode drops nothing. */
    private Stream<Report> onLostValue(Snippet snippet) {
        Matcher call = CALL_ON_A_VARIABLE.matcher(JavaText.code(snippet.source()));
        return snippet.subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND && snippet instanceof VarSnippet kept
                && LostResult.neverChanges(kept.typeName()) && call.matches() && shell.jshell().variables()
                        .anyMatch(other -> other.typeName().equals(kept.typeName())
                                && call.group().strip().startsWith(other.name() + "."))
                ? history.placeOf(snippet, call.start(1)).stream()
                        .map(place -> onLostResult(place, kept.typeName(), call.group(1)))
                : Stream.of();
    }

    private Report onLostResult(Place place, String type, String method) {
        return new Report("This line has no effect.", Report.pointingAt(place, cell).subList(0, 2),
                Optional.of("A " + type + " never changes: " + method + " returns a new one. Keep it, as in x = x."
                        + method + "(...)."));
    }
}
