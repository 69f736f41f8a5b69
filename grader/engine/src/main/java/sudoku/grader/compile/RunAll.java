package sudoku.grader.compile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.TypeDeclSnippet;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;
import sudoku.cells.lesson.LessonExercise;
import sudoku.cells.shell.CellEntry;
import sudoku.cells.shell.CellShell;
import sudoku.cells.shell.Magic;
import sudoku.cells.shell.Piece;
import sudoku.cells.shell.Wrapper;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Provided;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;

/**
 * Gives a notebook's cells to JShell as the kernel does on Restart and Run All: an error ends its cell, and the next
 * cell still follows.
 */
final class RunAll {
    /** Where code of the grader's own is. */
    static final SourceFile.CodeCell NO_CELL = new SourceFile.CodeCell(0, 0, 0);

    private static final String SKIPPED = " The rest of its cell is skipped, as in the kernel.";
    private static final String UNFINISHED =
            "The code that starts here is never finished. Look for an open bracket or comment.";
    /** IJava's own magics. Any other is an error, there as here. */
    private static final Pattern MAGIC = Pattern.compile(
            "maven|addMavenDependenc(y|ies)|mavenRepo|addMavenRepo|loadFromPOM|jars|classpath|load|exec|system");
    private static final Pattern UNKNOWN_NAME = Pattern.compile("symbol: \\w+ ([^\\s(;]+)");

    private final CellShell shell;
    private final JShell jshell;
    private final CompileRequest request;
    private final SourceFile notebook;
    private final Map<Snippet, CellSnippet> snippets = new LinkedHashMap<>();
    private final List<Supplier<StoppedCell>> stops = new ArrayList<>();
    private final List<Caveat> caveats = new ArrayList<>();
    private final List<Remark> changedCopies = new ArrayList<>();
    /** The exercises whose model answers are to take the place of the student's, and have not yet. */
    private final List<LessonExercise> toAnswer;
    private boolean loadsAFile;

    RunAll(CellShell shell, CompileRequest request) {
        this.shell = shell;
        this.request = request;
        jshell = shell.jshell();
        notebook = request.sources().get(0);
        toAnswer = new ArrayList<>(answered().toList());
        notebook.cells().forEach(this::enter);
    }

    /** Enters the model answers for which the notebook had no place. */
    void addRemainingAnswers() {
        toAnswer.forEach(exercise -> addCell(exercise.answer()));
    }

    /** Enters a declaration of the grader's own. */
    void add(String declaration) {
        enter(declaration, NO_CELL, 0);
    }

    /** Enters a cell of the instructor's, and returns its error if it has one. */
    Optional<String> addCell(String code) {
        CellEntry entry = new CellEntry(jshell, code, piece -> enter(piece.source(), NO_CELL, 0));
        Optional<CellEntry.BrokenPiece> broken = Optional.empty();
        while (entry.hasNext() && broken.isEmpty()) {
            broken = entry.next();
        }
        return broken.map(piece -> piece.snippet().map(snippets::get).map(each -> ownErrorOf(each).remark().text())
                .orElse(UNFINISHED));
    }

    /** The snippets that are still in force: the student's in the order of the page, and then the grader's. */
    List<CellSnippet> current() {
        return snippets.values().stream().filter(each -> jshell.status(each.snippet()).isDefined())
                .sorted(Comparator.comparingInt(each -> each.cell() == NO_CELL ? Integer.MAX_VALUE : each.offset()))
                .toList();
    }

    /** All the student's snippets in the order of the page, with those that failed or were replaced. */
    List<CellSnippet> entered() {
        return snippets.values().stream().filter(each -> each.cell() != NO_CELL)
                .sorted(Comparator.comparingInt(CellSnippet::offset)).toList();
    }

    /** By the binary name that JShell gave each. */
    Map<String, Wrapper> wrappers() {
        return shell.wrappers();
    }

    String wrapperOf(CellSnippet each) {
        return shell.wrapperOf(each.snippet());
    }

    /** The snippets within a wrapper, but for those that every notebook starts with. */
    List<CellSnippet> snippetsIn(Wrapper wrapper) {
        return wrapper.snippets().stream().map(snippets::get).filter(Objects::nonNull).toList();
    }

    /** The notebook's line at this spot; 0 if the code there is not the student's. */
    int lineOf(Wrapper.Spot spot) {
        CellSnippet each = snippets.get(spot.snippet());
        return each == null || each.cell() == NO_CELL ? 0 : notebook.lineAt(each.offset() + spot.position());
    }

    List<StoppedCell> stoppedCells() {
        return stops.stream().map(Supplier::get).toList();
    }

    /** Each changed copy of a provided class, and the first magic whose code the grader may have missed. */
    List<Caveat> caveats() {
        // A library can be missed only by code that fails to compile. A loaded file may change anything.
        boolean allCompiles = stops.isEmpty() && current().stream().allMatch(each -> errorOf(each).isEmpty());
        Stream<Caveat> magic = allCompiles && !loadsAFile ? Stream.of() : caveats.stream().limit(1);
        return Stream.concat(magic, changedCopies.stream().map(Caveat::new)).toList();
    }

    /** A sentence on each provided class that the notebook declares anew, and otherwise. */
    List<String> repairs() {
        return changedCopies.stream().map(Remark::text).distinct().toList();
    }

    /** Why a snippet cannot be run, if it cannot. Where it lacks a declaration that was lost, that is the cause. */
    Optional<Rejection> errorOf(CellSnippet each) {
        if (jshell.status(each.snippet()) == Snippet.Status.VALID) {
            return Optional.empty();
        }
        List<String> lacking = shell.lackedBy(each.snippet()).stream().map(CellShell::nameIn).toList();
        return stoppedCells().stream().filter(stop -> lacking.stream().anyMatch(stop::seemsToDeclare))
                .reduce((earlier, later) -> later).map(StoppedCell::error).or(() -> Optional.of(ownErrorOf(each)));
    }

    private void enter(SourceFile.CodeCell cell) {
        String code = withoutMagics(cell);
        if (request.api().lesson().checkedBy(code).isPresent()) {
            // The instructor's own is entered later.
            return;
        } else if (code.stripLeading().startsWith("%%")) {
            stopAt(cell.start(), code, Rejection.Cause.COMPILE_ERROR, "A cell that begins with %% is not run as Java.");
            return;
        }
        List<Piece> throwing = new ArrayList<>();
        CellEntry entry = new CellEntry(jshell, code, piece -> {
            int offset = cell.start() + piece.offset();
            if (request.throwing().contains(offset)) {
                throwing.add(piece);
            }
            return isLeftOut(piece, offset) ? Optional.empty() : enter(piece.source(), cell, offset);
        });
        // After a magic that loads a library, the kernel may well compile what the grader cannot.
        boolean goesOn = !caveats.isEmpty();
        while (entry.hasNext()) {
            Optional<CellEntry.BrokenPiece> broken = entry.next();
            broken.ifPresent(piece -> stopAt(piece, cell, goesOn ? "" : entry.lost()));
            if (broken.isPresent() && !goesOn) {
                return;
            } else if (!throwing.isEmpty()) {
                stopAt(cell.start() + throwing.get(0).start(), entry.lost(), Rejection.Cause.CELL_THROWS,
                        "This statement throws an exception." + SKIPPED);
                return;
            }
        }
    }

    private boolean isLeftOut(Piece piece, int offset) {
        return givesWayToAnAnswer(piece) || isAStubBelowItsAnswer(piece) || wouldUndoTheStudentsWork(piece.source())
                || isACopyOfAProvidedClass(piece.source(), offset);
    }

    private Stream<LessonExercise> answered() {
        return request.api().lesson().exercises().stream().filter(each -> request.answered().contains(each.name()));
    }

    /** Enters any model answer in the piece's place, since the cells below may compile only with that. */
    private boolean givesWayToAnAnswer(Piece piece) {
        Optional<LessonExercise> exercise = answered().filter(each -> piece.declared().stream()
                .anyMatch(declared -> declared.name().equals(each.name()))).findFirst();
        exercise.filter(toAnswer::remove).ifPresent(each -> addCell(each.answer()));
        return exercise.isPresent();
    }

    private boolean isAStubBelowItsAnswer(Piece piece) {
        return piece.words().contains("todo") && request.api().lesson().exercises().stream()
                .filter(each -> JavaText.withoutWhitespace(each.stub())
                .contains(JavaText.withoutWhitespace(piece.source())))
                .anyMatch(each -> piece.declared().stream().allMatch(declared -> current().stream()
                        .anyMatch(own -> own.name().equals(Optional.of(declared.name())))));
    }

    /** Whether it is the starter's class, unchanged, below the student's own of that name. */
    private boolean wouldUndoTheStudentsWork(String source) {
        return request.starterHas(source) && current().stream().flatMap(each -> each.name().stream())
                .anyMatch(name -> request.starterClasses().contains(name) && source.contains("class " + name + " "));
    }

    private boolean isACopyOfAProvidedClass(String source, int offset) {
        Provided provided = request.api().provided();
        Optional<String> name = provided.simpleNames().stream().noneMatch(source::contains) ? Optional.empty()
                : jshell.sourceCodeAnalysis().sourceToSnippets(source).stream()
                        .filter(TypeDeclSnippet.class::isInstance).map(type -> ((TypeDeclSnippet) type).name())
                        .filter(provided.simpleNames()::contains).findFirst();
        int start = JavaText.lengthBeforeCode(source);
        name.filter(any -> !provided.has(source.substring(start)))
                .ifPresent(type -> changedCopies.add(remarkAt(offset + start, OwnSources.ofAChangedCopy(type))));
        return name.isPresent();
    }

    /** Returns the snippet that JShell could not define, if there is one. */
    private Optional<Snippet> enter(String source, SourceFile.CodeCell cell, int offset) {
        List<SnippetEvent> own = shell.eval(source).stream().filter(event -> event.causeSnippet() == null).toList();
        own.forEach(event -> snippets.put(event.snippet(), new CellSnippet(event.snippet(), cell, offset)));
        return own.stream().filter(event -> !event.status().isDefined()).map(SnippetEvent::snippet).findFirst();
    }

    /** Blanks each magic, so that every offset stays the same. One whose value is assigned gives null. */
    private String withoutMagics(SourceFile.CodeCell cell) {
        String code = notebook.text().substring(cell.start(), cell.end());
        return Magic.replaceIn(code, magic -> {
            if (!MAGIC.matcher(magic.name()).matches()) {
                return code.substring(magic.start(), magic.end());
            } else if (!magic.name().matches("exec|system")) {
                loadsAFile |= magic.name().equals("load");
                caveats.add(new Caveat(remarkAt(cell.start() + magic.start(), "The grader does not follow %"
                        + magic.name() + ", so it lacks whatever that brings in.")));
            }
            String value = magic.assigned() ? "null;" : "";
            return value + " ".repeat(magic.end() - magic.start() - value.length());
        });
    }

    private void stopAt(CellEntry.BrokenPiece broken, SourceFile.CodeCell cell, String lost) {
        String source = broken.piece().source();
        String rest = lost.replace(source, "");
        if (broken.snippet().isEmpty()) {
            stopAt(cell.start() + broken.piece().start(), source + rest, Rejection.Cause.COMPILE_ERROR,
                    UNFINISHED);
            return;
        }
        CellSnippet failed = snippets.get(broken.snippet().get());
        Rejection own = ownErrorOf(failed);
        boolean furtherDown = UNKNOWN_NAME.matcher(own.remark().text()).results()
                .anyMatch(name -> Declared.isAnywhereIn(rest + notebook.text().substring(cell.end()), name.group(1)));
        String words = own.remark().text().replaceFirst("\\.?$", ".") + (rest.isBlank() ? "" : SKIPPED)
                + (furtherDown ? " What it needs is declared further down: move that above it." : "");
        Rejection error = new Rejection(own.cause(), new Remark(notebook.path(), own.remark().line(), words));
        // A later cell may yet declare what the snippet lacked.
        stops.add(() -> new StoppedCell(failed.offset(),
                (jshell.status(failed.snippet()).isDefined() ? "" : source) + rest, error));
    }

    private void stopAt(int offset, String lost, Rejection.Cause cause, String why) {
        StoppedCell stop = new StoppedCell(offset, lost, new Rejection(cause, remarkAt(offset, why)));
        stops.add(() -> stop);
    }

    private Rejection ownErrorOf(CellSnippet each) {
        return jshell.diagnostics(each.snippet()).filter(Diag::isError).findFirst()
                .map(error -> CompileErrors.of(error.getCode(), error.getMessage(Locale.ROOT), notebook,
                        notebook.lineAt(Math.max(each.start(), each.offset() + (int) error.getPosition()))))
                .orElseGet(() -> firstUnknownNameIn(each));
    }

    private Rejection firstUnknownNameIn(CellSnippet each) {
        String unknown = shell.lackedBy(each.snippet()).stream().findFirst().orElse("");
        return CompileErrors.of("", "cannot find symbol; symbol: " + unknown, notebook,
                notebook.lineAt(each.offset() + CellShell.positionOf(unknown, each.snippet())));
    }

    Remark remarkAt(int offset, String words) {
        return new Remark(notebook.path(), notebook.lineAt(offset), words);
    }
}
