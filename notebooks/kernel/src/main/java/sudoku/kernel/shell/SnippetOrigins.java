package sudoku.kernel.shell;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.Snippet;
import sudoku.cells.code.JavaText;
import sudoku.cells.shell.CellShell;
import sudoku.cells.shell.Piece;
import sudoku.cells.shell.Wrapper;
import sudoku.runtime.child.Job;

/** Traces JShell's snippets, and the frames of a stack, back to the cells that they came from. */
public final class SnippetOrigins {
    /** The name of a class that JShell puts around a snippet, such as {@code REPL.$JShell$12B}. */
    private static final Pattern WRAPPER_NAME = Pattern.compile("REPL\\.\\$JShell\\$\\d[\\dA-Z_]*");

    private final CellShell shell;
    private final Map<String, Origin> bySource = new ConcurrentHashMap<>();

    /** A piece's cell, that cell as Java, and where the piece starts in that. */
    private record Origin(CellRun cell, String java, int offset) { }

    SnippetOrigins(CellShell shell) {
        this.shell = shell;
    }

    /** Where a frame of a stack is, if it is in a cell. */
    public Optional<Place> placeOf(StackTraceElement frame) {
        Optional<Wrapper.Spot> spot = spotOf(frame);
        if (spot.isEmpty()) {
            return Optional.empty();
        }
        return placeOf(spot.get().snippet(), spot.get().position());
    }

    /** The declaration or statement that a frame is in, if it is the notebook's. */
    public Optional<Snippet> snippetOf(StackTraceElement frame) {
        return spotOf(frame).map(Wrapper.Spot::snippet);
    }

    /** Where a position in a snippet's source is, if the snippet came from a cell. */
    Optional<Place> placeOf(Snippet snippet, int position) {
        Origin origin = bySource.get(snippet.source());
        if (origin == null) {
            return Optional.empty();
        }
        return Optional.of(Place.at(origin.cell(), origin.java(), origin.offset() + position));
    }

    Optional<CellRun> cellOf(Snippet snippet) {
        return placeOf(snippet, 0).map(Place::cell);
    }

    void note(Piece piece, CellRun cell, String java) {
        bySource.put(piece.source(), new Origin(cell, java, piece.offset()));
    }

    private Optional<Wrapper.Spot> spotOf(StackTraceElement frame) {
        Matcher name = WRAPPER_NAME.matcher(frame.getClassName());
        if (!name.lookingAt() || !shell.wrappers().containsKey(name.group())) {
            return Optional.empty();
        }
        Wrapper wrapper = shell.wrappers().get(name.group());
        Optional<Wrapper.Spot> spot = wrapper.spotOf(frame.getLineNumber());
        if (spot.isEmpty() && frame.getMethodName().startsWith(Job.STATEMENT_METHOD)) {
            // Javac gives an expression the line of the assignment that JShell has put before it.
            Snippet expression = wrapper.snippets().get(0);
            return Optional.of(new Wrapper.Spot(expression, JavaText.lengthBeforeCode(expression.source())));
        }
        return spot;
    }
}
