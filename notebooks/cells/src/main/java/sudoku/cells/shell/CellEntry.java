package sudoku.cells.shell;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;

/**
 * Gives one cell to JShell so that it means what it would in a Java file. JShell takes a piece at a time, and judges
 * each by what it has seen so far. So a class or a method goes in before the first piece that mentions it; and one that
 * fails is tried again once all that it mentions is in. Statements and variables keep the order of the page.
 */
public final class CellEntry {
    private final JShell jshell;
    private final List<Piece> pieces;
    private final Function<Piece, Optional<Snippet>> evaluator;
    private final Set<Piece> begun = new HashSet<>();
    private final Set<Piece> entered = new HashSet<>();
    private final Map<Piece, Optional<Snippet>> failed = new LinkedHashMap<>();
    private final Set<Piece> awaitingRetry = new LinkedHashSet<>();
    private int position;

    /**
     * A piece that ends its cell.
     *
     * @param snippet what JShell made of it; absent if it is not finished
     */
    public record BrokenPiece(Piece piece, Optional<Snippet> snippet) { }

    /**
     * An entry that has not begun.
     *
     * @param evaluator gives a piece to JShell, and returns the snippet that JShell could not define, if there is one
     */
    public CellEntry(JShell jshell, String cell, Function<Piece, Optional<Snippet>> evaluator) {
        this.jshell = jshell;
        this.evaluator = evaluator;
        pieces = Piece.allOf(cell, jshell.sourceCodeAnalysis());
    }

    /** Whether the page has a further piece. */
    public boolean hasNext() {
        return position < pieces.size();
    }

    /** Enters the next piece of the page, and returns the piece that ends the cell there, if one does. */
    public Optional<BrokenPiece> next() {
        enter(pieces.get(position++));
        Optional<Piece> first = pieces.subList(0, position).stream()
                .filter(piece -> isBroken(piece) && !awaitingRetry.contains(piece)).findFirst();
        Optional<BrokenPiece> cause = first.map(this::causeOf).map(piece -> new BrokenPiece(piece, failed.get(piece)));
        first.ifPresent(failed::remove);
        return cause;
    }

    /** The code that has not been entered, or that JShell still cannot define. */
    public String lost() {
        return pieces.stream().filter(piece -> !entered.contains(piece) || isBroken(piece)).map(Piece::source)
                .collect(Collectors.joining());
    }

    private void enter(Piece piece) {
        if (!begun.add(piece)) {
            return;
        }
        List<Piece> below = pieces.stream().filter(other -> other.isMovable() && piece.mentions(other)
                && pieces.stream().filter(other::sharesANameWith).noneMatch(begun::contains)).toList();
        below.forEach(this::enter);
        evaluate(piece);
        if (isBroken(piece) && piece.isMovable() && !entered.containsAll(neededBy(piece))) {
            awaitingRetry.add(piece);
        }
        for (Piece waiting : List.copyOf(awaitingRetry)) {
            if (entered.containsAll(neededBy(waiting))) {
                awaitingRetry.remove(waiting);
                // JShell itself mends a snippet that only lacked a name.
                if (isRejected(waiting)) {
                    evaluate(waiting);
                }
            }
        }
    }

    private void evaluate(Piece piece) {
        failed.remove(piece);
        if (piece.finished()) {
            evaluator.apply(piece).ifPresent(snippet -> failed.put(piece, Optional.of(snippet)));
        } else {
            failed.put(piece, Optional.empty());
        }
        entered.add(piece);
    }

    /** A piece that fails for want of another is not the one to mend. */
    private Piece causeOf(Piece broken) {
        return neededBy(broken).stream().filter(piece -> !piece.equals(broken) && isBroken(piece))
                .filter(piece -> isRejected(piece) || !piece.finished()).findFirst().orElse(broken);
    }

    /** The piece, and those of the cell that it mentions, directly or through classes and methods. */
    private List<Piece> neededBy(Piece piece) {
        List<Piece> needed = new ArrayList<>(List.of(piece));
        for (int index = 0; index < needed.size(); index++) {
            Piece user = needed.get(index);
            if (index == 0 || user.isMovable()) {
                needed.addAll(
                        pieces.stream().filter(other -> user.mentions(other) && !needed.contains(other)).toList());
            }
        }
        return needed;
    }

    private boolean isBroken(Piece piece) {
        return failed.containsKey(piece) && failed.get(piece).map(jshell::status)
                .filter(status -> status.isDefined() || status == Snippet.Status.OVERWRITTEN).isEmpty();
    }

    private boolean isRejected(Piece piece) {
        return failed.containsKey(piece)
                && failed.get(piece).map(jshell::status).equals(Optional.of(Snippet.Status.REJECTED));
    }
}
