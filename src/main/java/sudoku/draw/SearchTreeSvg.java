package sudoku.draw;

import static sudoku.draw.Svg.font;

import java.util.ArrayList;
import java.util.List;
import sudoku.draw.SearchTree.Node;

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
    private final Svg svg;

    SearchTreeSvg(SearchTree tree) {
        this.tree = tree;
        int width = Math.max(NARROWEST, COLUMN * leaves(tree.roots()));
        middle = width / 2;
        layOut(tree.roots(), middle, TOP + LEVEL - BOX_HEIGHT);
        int bottom = spots.stream().mapToInt(Spot::y).max().orElse(0) + BOX_HEIGHT + 26;
        svg = new Svg(width, bottom, "Search tree. " + tree.toText());
    }

    Svg draw() {
        svg.group("caption", font(Svg.INK, 13), () -> svg.text(middle, TOP - 8, tree.caption()));
        svg.group("retracted", "fill:none;stroke:" + Svg.FAINT + ";stroke-dasharray:4 2", () -> branches(false));
        svg.group("standing", "fill:none;stroke:" + Svg.PLACED + ";stroke-width:2.5", () -> branches(true));
        svg.group("assumptions", font(Svg.INK, 11), () -> spots.forEach(this::assumption));
        svg.group("fates", font(Svg.INK, 15) + ";font-weight:700", () -> spots.forEach(this::fate));
        return svg;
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

    private void branches(boolean standing) {
        for (Spot spot : spots) {
            if (spot.node().stands() == standing) {
                svg.line(spot.parentX(), spot.y() - LEVEL + BOX_HEIGHT, spot.x(), spot.y());
                svg.rectangle(spot.x() - BOX_WIDTH / 2, spot.y(), BOX_WIDTH, BOX_HEIGHT, 5);
            }
        }
    }

    private void assumption(Spot spot) {
        svg.text(spot.x(), spot.y() + 14, spot.node().move().cell().toString());
        svg.text(spot.x(), spot.y() + 27, "= " + spot.node().move().digit());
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
            svg.text(spot.x(), spot.y() + BOX_HEIGHT + 17, sign);
        }
    }

    private static int leaves(List<Node> nodes) {
        return nodes.stream().mapToInt(node -> Math.max(1, leaves(node.children()))).sum();
    }
}
