package sudoku.draw;

import static sudoku.draw.Canvas.font;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import sudoku.draw.SearchTree.Node;
import sudoku.internal.Palette;

/** A search tree as SVG. Each leaf has a column of its own, and a parent is centred over its leaves. */
final class SearchTreeSvg {
    private static final int COLUMN = 42;
    private static final int LEVEL = 52;
    private static final int BOX_WIDTH = 38;
    private static final int BOX_HEIGHT = 32;
    private static final int TOP = 40;
    private static final int NARROWEST = 330;

    /** A node, the middle of its top edge, and where the line to it starts. */
    private record Spot(Node node, int x, int y, int parentX) { }

    private final SearchTree tree;
    private final List<Spot> spots = new ArrayList<>();
    private final int middle;
    private final Canvas canvas;

    SearchTreeSvg(SearchTree tree) {
        this.tree = tree;
        int width = Math.max(NARROWEST, COLUMN * leaves(tree.roots()));
        middle = width / 2;
        layOut(tree.roots(), middle, TOP + LEVEL - BOX_HEIGHT);
        int bottom = spots.stream().mapToInt(Spot::y).max().orElse(0) + BOX_HEIGHT + 26;
        canvas = new Canvas(width, bottom, "Search tree. " + tree.toText());
    }

    Canvas draw() {
        canvas.layer("caption", font(Palette.INK, 13), () -> canvas.text(middle, TOP - 8, tree.caption()));
        canvas.layer("retracted", "fill:none;stroke:" + Palette.FAINT + ";stroke-dasharray:4 2",
                () -> branches(node -> !node.stands()));
        canvas.layer("standing", "fill:none;stroke:" + Palette.PLACED + ";stroke-width:2.5",
                () -> branches(Node::stands));
        canvas.layer("assumptions", font(Palette.INK, 11), () -> spots.forEach(this::assumption));
        canvas.layer("fates", font(Palette.INK, 15) + ";font-weight:700", () -> spots.forEach(this::fate));
        return canvas;
    }

    private void layOut(List<Node> siblings, int parentX, int y) {
        int left = parentX - COLUMN * leaves(siblings) / 2;
        for (Node node : siblings) {
            int width = COLUMN * leaves(List.of(node));
            spots.add(new Spot(node, left + width / 2, y, parentX));
            layOut(node.children(), left + width / 2, y + LEVEL);
            left += width;
        }
    }

    private void branches(Predicate<Node> shown) {
        for (Spot spot : spots) {
            if (shown.test(spot.node())) {
                canvas.line(spot.parentX(), spot.y() - LEVEL + BOX_HEIGHT, spot.x(), spot.y());
                canvas.roundedRectangle(spot.x() - BOX_WIDTH / 2, spot.y(), BOX_WIDTH, BOX_HEIGHT, 5);
            }
        }
    }

    private void assumption(Spot spot) {
        canvas.text(spot.x(), spot.y() + 14, spot.node().move().cell().toString());
        canvas.text(spot.x(), spot.y() + 27, "= " + spot.node().move().digit());
    }

    private void fate(Spot spot) {
        String sign = switch (tree.fateOf(spot.node())) {
            case CONTRADICTION -> "✗";
            case SOLUTION -> "✓";
            case LEFT_STANDING -> "?";
            case NOT_SHOWN -> "…";
            case SEE_CHILDREN -> "";
        };
        if (!sign.isEmpty()) {
            canvas.text(spot.x(), spot.y() + BOX_HEIGHT + 17, sign);
        }
    }

    private static int leaves(List<Node> nodes) {
        return nodes.stream().mapToInt(node -> Math.max(1, leaves(node.children()))).sum();
    }
}
