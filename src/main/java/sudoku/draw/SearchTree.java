package sudoku.draw;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Predicate;
import sudoku.Board;
import sudoku.Move;

/**
 * The assumptions that a solver made on a board, each under the one that it was made within. It is read from the
 * board's history, so it works for any solver that erases what it retracts. A placement counts as an assumption if its
 * reason starts with "assume" or "guess"; if no placement has a reason, all of them do.
 */
public final class SearchTree implements Drawing {
    private static final int MOST_NODES = 80;

    /** What came of an assumption, so far as the tree shows. */
    enum Fate { CONTRADICTION, SOLUTION, LEFT_STANDING, NOT_SHOWN, SEE_CHILDREN }

    /** An assumption, whether it still stands on the board, and those that were made within it. */
    record Node(Move move, boolean stands, List<Node> children) { }

    private final List<Node> roots = new ArrayList<>();
    /** The assumptions in force, innermost first. Where the tree is cut short, those that it was cut within. */
    private final Deque<Node> open = new ArrayDeque<>();
    private final boolean solved;
    private int size;
    private boolean cutShort;

    private SearchTree(Board board) {
        solved = board.isSolved();
        List<Move> moves = board.history().moves();
        List<Move> standing = board.history().standing();
        Predicate<Move> isAssumption = assumptionsAmong(moves);
        cutShort = moves.size() < board.history().count();
        for (Move move : moves) {
            while (open.stream().anyMatch(node -> node.move().cell().equals(move.cell()))) {
                open.pop();
            }
            if (isAssumption.test(move)) {
                if (size == MOST_NODES) {
                    cutShort = true;
                    break;
                }
                Node node = new Node(move, standing.contains(move), new ArrayList<>());
                (open.isEmpty() ? roots : open.peek().children()).add(node);
                open.push(node);
                size++;
            }
        }
    }

    /** The tree of the search that was made on this board; of a large search, the first 80 assumptions. */
    public static SearchTree of(Board board) {
        return new SearchTree(board);
    }

    @Override
    public String toSvg() {
        return new SearchTreeSvg(this).draw().toSvg();
    }

    @Override
    public String toText() {
        StringJoiner text = new StringJoiner("\n").add(caption());
        roots.forEach(root -> outline(root, "", text));
        return text.toString();
    }

    @Override
    public String toString() {
        return toText();
    }

    List<Node> roots() {
        return roots;
    }

    String caption() {
        if (size == 0) {
            return "No assumptions were made.";
        }
        return (cutShort ? "The first " : "") + size + (size == 1 ? " assumption." : " assumptions.");
    }

    Fate fateOf(Node node) {
        if (!node.children().isEmpty()) {
            return Fate.SEE_CHILDREN;
        }
        if (cutShort && node == open.peek()) {
            return Fate.NOT_SHOWN;
        }
        if (node.stands()) {
            return solved ? Fate.SOLUTION : Fate.LEFT_STANDING;
        }
        return Fate.CONTRADICTION;
    }

    private void outline(Node node, String indent, StringJoiner text) {
        String fate = switch (fateOf(node)) {
            case CONTRADICTION -> ": retracted";
            case SOLUTION -> ": solved";
            case LEFT_STANDING -> ": left standing";
            case NOT_SHOWN -> ": and so on";
            case SEE_CHILDREN -> "";
        };
        text.add(indent + node.move().cell() + " = " + node.move().digit() + fate);
        node.children().forEach(child -> outline(child, indent + "  ", text));
    }

    private static Predicate<Move> assumptionsAmong(List<Move> moves) {
        boolean explained = moves.stream().anyMatch(move -> !move.erases() && !move.reason().isEmpty());
        return move -> !move.erases() && !move.byFill()
                && (!explained || move.reason().toLowerCase(Locale.ROOT).matches("(?s)(assum|guess).*"));
    }
}
