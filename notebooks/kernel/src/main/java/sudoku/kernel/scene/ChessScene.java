package sudoku.kernel.scene;

import static sudoku.kernel.scene.Shapes.ALERT;
import static sudoku.kernel.scene.Shapes.FAINT;
import static sudoku.kernel.scene.Shapes.FOCUS;
import static sudoku.kernel.scene.Shapes.INK;

import csp.Variable;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Collectors;

/** Queens on a board of this size, with a cross on each square that is struck out. On a large board they are dots. */
record ChessScene(int n) implements Scene {
    private static final int LARGEST_WITH_SQUARES = 24;
    private static final int LARGEST_SQUARE = 40;
    private static final int LARGEST_SIDE = 440;
    private static final int MARGIN = 20;
    /** A queen's crown in a box of 10 by 10. Not every font has one. */
    private static final String CROWN = "M2 8.5L1 3L3.4 5.4L5 1.6L6.6 5.4L9 3L8 8.5Z";

    @Override
    public Dimension size() {
        return new Dimension(side() + MARGIN + 4, side() + MARGIN + 4);
    }

    @Override
    public String backdrop() {
        StringBuilder svg = new StringBuilder();
        for (int row = 1; hasSquares() && row <= n; row++) {
            int middle = Shapes.middleOf(square(row, row)).x;
            svg.append(Shapes.text(new Point(MARGIN / 2, middle), 11, FAINT, row))
                    .append(Shapes.text(new Point(middle, MARGIN / 2), 11, FAINT, side() / n > 24 ? "Q" + row : row));
            for (int column = 1 + row % 2; column <= n; column += 2) {
                svg.append(Shapes.box(square(row, column), 0, "fill:#8883"));
            }
        }
        return svg + Shapes.box(new Rectangle(MARGIN, MARGIN, side(), side()), 0, Shapes.outline(INK, 1));
    }

    @Override
    public String draw(Variable queen, Moment moment) {
        StringBuilder svg = new StringBuilder();
        if (moment.state().isAssigned(queen)) {
            Rectangle square = square((Integer) moment.state().value(queen), queen.index() + 1);
            String style = "fill:" + (moment.isInTrouble(queen) ? ALERT : INK);
            svg.append(!hasSquares() ? Shapes.box(square, 2, style)
                    : "<g transform='translate(%s %s) scale(%s)'>%s</g>"
                            .formatted(square.x, square.y, square.width / 10.0, Shapes.path(CROWN, style)));
        } else if (hasSquares()) {
            for (int row = 1; row <= n; row++) {
                if (!moment.state().domain(queen).contains(row)) {
                    svg.append(Shapes.text(Shapes.middleOf(square(row, queen.index() + 1)), side() / n * 2 / 3,
                            moment.hasJustLost(queen, row) ? ALERT : FAINT, "×"));
                }
            }
        }
        boolean isWipedOut = moment.state().domain(queen).isEmpty();
        return svg + (isWipedOut || moment.isChanging(queen)
                ? Shapes.box(columnOf(queen), 0, Shapes.outline(isWipedOut ? ALERT : FOCUS, 2)) : "");
    }

    @Override
    public String drawArc(Variable from, List<Variable> others, Moment moment) {
        return Shapes.box(columnOf(from), 0, Shapes.outline(FOCUS, 3)) + others.stream()
                .map(other -> Shapes.box(columnOf(other), 0, "opacity:0.2;fill:" + FOCUS))
                .collect(Collectors.joining());
    }

    private boolean hasSquares() {
        return n <= LARGEST_WITH_SQUARES;
    }

    private int side() {
        return hasSquares() ? n * Math.min(LARGEST_SQUARE, LARGEST_SIDE / n) : LARGEST_SIDE;
    }

    private Rectangle square(int row, int column) {
        int width = Math.max(2, side() / n);
        return new Rectangle(MARGIN + (column - 1) * side() / n, MARGIN + (row - 1) * side() / n, width, width);
    }

    private Rectangle columnOf(Variable queen) {
        return square(1, queen.index() + 1).union(square(n, queen.index() + 1));
    }
}
