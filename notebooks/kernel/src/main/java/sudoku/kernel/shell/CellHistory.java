package sudoku.kernel.shell;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.shell.CellShell;
import sudoku.cells.shell.Piece;
import sudoku.cells.shell.Wrapper;
import sudoku.runtime.child.Job;

/** Which cell each snippet came from, and what became of the cells that have been run. */
public final class CellHistory {
    private static final Pattern WRAPPER = Pattern.compile("REPL\\.\\$JShell\\$\\d[\\dA-Z_]*");

    private final CellShell shell;
    private final Map<String, Origin> bySource = new ConcurrentHashMap<>();
    private final Map<String, CellRun> lastRuns = new LinkedHashMap<>();
    /** The snippets that a cell would have replaced, if it had not ended early. */
    private final Map<DeclarationSnippet, CellRun> outdated = new HashMap<>();
    private final Map<String, CellRun> neverDeclared = new HashMap<>();
    private final Map<Snippet, String> emptiedVariables = new HashMap<>();

    /** A piece's cell, that cell as Java, and where the piece starts in that. */
    private record Origin(CellRun cell, String java, int offset) { }

    CellHistory(CellShell shell) {
        this.shell = shell;
    }

    /** The last run of each cell. Where cells have no ids, two that declare the same names count as one. */
    public Collection<CellRun> lastRuns() {
        return lastRuns.values();
    }

    /** Notes that the cell with this id is no longer on the page. */
    public void noteDeletion(String id) {
        lastRuns.remove(id);
    }

    /** Where a frame of a stack is, if it is in a cell. */
    public Optional<Place> placeOf(StackTraceElement frame) {
        return spotOf(frame).flatMap(spot -> placeOf(spot.snippet(), spot.position()));
    }

    /** The declaration or statement that a frame is in, if it is the notebook's. */
    public Optional<Snippet> snippetOf(StackTraceElement frame) {
        return spotOf(frame).map(Wrapper.Spot::snippet);
    }

    private Optional<Wrapper.Spot> spotOf(StackTraceElement frame) {
        Matcher wrapper = WRAPPER.matcher(frame.getClassName());
        return Optional.of(wrapper).filter(Matcher::lookingAt).map(found -> shell.wrappers().get(found.group()))
                .flatMap(around -> around.spotOf(frame.getLineNumber()).or(() -> startOf(around, frame)));
    }

    /** The cell, if any, that failed to replace a class, method or variable which this code still uses. */
    public Optional<CellRun> failedCellBehind(String code) {
        return outdated.isEmpty() ? Optional.empty()
                : shell.reachedFrom(code).stream().map(outdated::get).filter(Objects::nonNull).findFirst();
    }

    /** A class or method, if any, that this code uses and whose cell has been deleted, or run again without it. */
    public Optional<String> goneFromThePage(String code) {
        return shell.reachedFrom(code).stream().filter(each -> each.kind() != Snippet.Kind.VAR)
                .filter(each -> placeOf(each, 0).map(Place::cell)
                        .filter(origin -> !origin.id().isEmpty() && lastRuns.get(origin.id()) != origin).isPresent())
                .map(DeclarationSnippet::name).findFirst();
    }

    Optional<Place> placeOf(Snippet snippet, int position) {
        return Optional.ofNullable(bySource.get(snippet.source()))
                .map(origin -> Place.at(origin.cell(), origin.java(), origin.offset() + position));
    }

    /** The cell that was to declare this name, but ended before it did. */
    Optional<CellRun> failedCellWith(String name) {
        return Optional.ofNullable(neverDeclared.get(name));
    }

    /** Each variable that JShell has emptied, with the name whose new declaration made it do so. */
    Map<Snippet, String> emptiedVariables() {
        return emptiedVariables;
    }

    /** The declarations in force that came from an earlier run of this cell. */
    Stream<DeclarationSnippet> leftByEarlierRunsOf(CellRun cell) {
        return declarations().filter(each -> placeOf(each, 0).map(Place::cell)
                .filter(origin -> !cell.id().isEmpty() && origin.id().equals(cell.id()) && origin != cell).isPresent());
    }

    void noteRun(CellRun cell) {
        lastRuns.put(cell.id().isEmpty() ? Declared.namesIn(cell.code()).toString() : cell.id(), cell);
    }

    void notePiece(CellRun cell, String java, Piece piece) {
        bySource.put(piece.source(), new Origin(cell, java, piece.offset()));
        piece.declared().forEach(declared -> neverDeclared.remove(declared.name()));
    }

    void noteEvents(List<SnippetEvent> events) {
        for (SnippetEvent event : events) {
            if (event.snippet().kind() == Snippet.Kind.VAR && event.isSignatureChange()
                    && event.causeSnippet() instanceof DeclarationSnippet cause && event.status().isDefined()) {
                emptiedVariables.put(event.snippet(), cause.name());
            }
        }
    }

    /** Notes that a cell ended without entering this code. */
    void noteLoss(CellRun cell, String lost) {
        String code = JavaText.code(lost);
        Set<String> names = Declared.namesIn(lost);
        names.forEach(name -> neverDeclared.put(name, cell));
        declarations().filter(each -> names.contains(each.name())
                        || each.kind() != Snippet.Kind.VAR && Declared.isAnywhereIn(code, each.name()))
                .forEach(each -> outdated.put(each, cell));
        leftByEarlierRunsOf(cell).filter(each -> JavaText.words(code).contains(each.name()))
                .forEach(each -> outdated.put(each, cell));
    }

    /** Javac gives an expression the line of the assignment that JShell has put before it. */
    private static Optional<Wrapper.Spot> startOf(Wrapper around, StackTraceElement frame) {
        Snippet snippet = around.snippets().get(0);
        return Optional.of(new Wrapper.Spot(snippet, JavaText.lengthBeforeCode(snippet.source())))
                .filter(any -> frame.getMethodName().startsWith(Job.STATEMENT_METHOD));
    }

    private Stream<DeclarationSnippet> declarations() {
        return shell.jshell().snippets().filter(each -> shell.jshell().status(each).isActive())
                .filter(DeclarationSnippet.class::isInstance).map(DeclarationSnippet.class::cast);
    }
}
