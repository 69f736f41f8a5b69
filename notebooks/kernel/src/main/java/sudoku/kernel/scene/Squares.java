package sudoku.kernel.scene;

import csp.problems.RegionMap.Square;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Collection;
import java.util.Set;

/**
 * Squared paper, on which a group of squares can be filled or outlined.
 *
 * @param side that of one square
 * @param margin the room above the first row, and left of the first column
 */
record Squares(int side, int margin) {
    Rectangle areaOf(Square square) {
        return new Rectangle(margin + (square.column() - 1) * side, margin + (square.row() - 1) * side, side, side);
    }

    Point middleOf(Square square) {
        return Shapes.middleOf(areaOf(square));
    }

    /** The steps of a path that covers the squares, a run of a row at a time. */
    String fill(Collection<Square> group) {
        Set<Square> inside = Set.copyOf(group);
        StringBuilder steps = new StringBuilder();
        for (Square start : group) {
            if (!inside.contains(new Square(start.row(), start.column() - 1))) {
                int length = 1;
                while (inside.contains(new Square(start.row(), start.column() + length))) {
                    length++;
                }
                Rectangle area = areaOf(start);
                steps.append("M%s %sh%sv%sh-%3$sz".formatted(area.x, area.y, length * side, side));
            }
        }
        return steps.toString();
    }

    /** The steps of a path along the border of the squares, this far inside it. */
    String border(Collection<Square> group, int inset) {
        Set<Square> inside = Set.copyOf(group);
        StringBuilder steps = new StringBuilder();
        for (Square square : group) {
            Rectangle area = areaOf(square);
            int top = area.y + (inside.contains(new Square(square.row() - 1, square.column())) ? 0 : inset);
            int left = area.x + (inside.contains(new Square(square.row(), square.column() - 1)) ? 0 : inset);
            int bottom = area.y + side - (inside.contains(new Square(square.row() + 1, square.column())) ? 0 : inset);
            int right = area.x + side - (inside.contains(new Square(square.row(), square.column() + 1)) ? 0 : inset);
            for (int way : new int[] {-1, 1}) {
                if (!inside.contains(new Square(square.row() + way, square.column()))) {
                    steps.append("M%s %sH%s".formatted(left, way < 0 ? top : bottom, right));
                }
                if (!inside.contains(new Square(square.row(), square.column() + way))) {
                    steps.append("M%s %sV%s".formatted(way < 0 ? left : right, top, bottom));
                }
            }
        }
        return steps.toString();
    }
}
