package sudoku.cells.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
    private final Map<Piece, BrokenPiece> failures = new HashMap<>();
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
        enter(pieces.get(position));
        position++;
        for (Piece piece : pieces.subList(0, position)) {
            if (isBroken(piece) && !awaitingRetry.contains(piece)) {
                BrokenPiece cause = failures.get(causeOf(piece));
                // A caller that goes on past the error is told of it only once.
                failures.remove(piece);
                return Optional.of(cause);
            }
        }
        return Optional.empty();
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
        for (Piece declaration : declarationsToPutBefore(piece)) {
            enter(declaration);
        }
        evaluate(piece);
        if (isBroken(piece) && piece.isMovable() && !entered.containsAll(neededBy(piece))) {
            awaitingRetry.add(piece);
        }
        retryThoseThatAreReady();
    }

    /** The classes and methods that the piece mentions, unless the cell has already given their names a meaning. */
    private List<Piece> declarationsToPutBefore(Piece piece) {
        List<Piece> declarations = new ArrayList<>();
        for (Piece other : pieces) {
            if (other.isMovable() && piece.mentions(other) && begun.stream().noneMatch(other::sharesANameWith)) {
                declarations.add(other);
            }
        }
        return declarations;
    }

    private void retryThoseThatAreReady() {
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
        failures.remove(piece);
        Optional<Snippet> undefined = piece.finished() ? evaluator.apply(piece) : Optional.empty();
        if (undefined.isPresent() || !piece.finished()) {
            failures.put(piece, new BrokenPiece(piece, undefined));
        }
        entered.add(piece);
    }

    /** A piece that fails for want of another is not the one to mend. */
    private Piece causeOf(Piece broken) {
        for (Piece needed : neededBy(broken)) {
            if (!needed.equals(broken) && isBroken(needed) && (isRejected(needed) || !needed.finished())) {
                return needed;
            }
        }
        return broken;
    }

    /** The piece, and those of the cell that it mentions, directly or through classes and methods. */
    private List<Piece> neededBy(Piece piece) {
        List<Piece> needed = new ArrayList<>(List.of(piece));
        for (int index = 0; index < needed.size(); index++) {
            Piece user = needed.get(index);
            if (index > 0 && !user.isMovable()) {
                continue;
            }
            for (Piece other : pieces) {
                if (user.mentions(other) && !needed.contains(other)) {
                    needed.add(other);
                }
            }
        }
        return needed;
    }

    /** Whether it failed, and nothing since has mended or replaced it. */
    private boolean isBroken(Piece piece) {
        if (!failures.containsKey(piece)) {
            return false;
        }
        if (!piece.finished()) {
            return true;
        }
        Snippet.Status status = statusOfFailed(piece);
        return !status.isDefined() && status != Snippet.Status.OVERWRITTEN;
    }

    private boolean isRejected(Piece piece) {
        return failures.containsKey(piece) && piece.finished() && statusOfFailed(piece) == Snippet.Status.REJECTED;
    }

    private Snippet.Status statusOfFailed(Piece piece) {
        return jshell.status(failures.get(piece).snippet().orElseThrow());
    }
}
