package sudoku.kernel.scene;

import static sudoku.kernel.scene.Shapes.ALERT;
import static sudoku.kernel.scene.Shapes.FAINT;
import static sudoku.kernel.scene.Shapes.FOCUS;
import static sudoku.kernel.scene.Shapes.INK;
import static sudoku.kernel.scene.Shapes.PAPER;
import static sudoku.kernel.scene.Shapes.PLACED;

import csp.State;
import csp.Variable;
import csp.problems.RegionMap.Square;
import csp.problems.SudokuProblem;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** A Sudoku with its boxes in bold, extra units shaded and cages dashed. A cell that has lost digits shows the rest. */
record GridScene(SudokuProblem problem) implements Scene {
    private static final int MARGIN = 20;
    private static final int LARGEST_WITH_MARKS = 9;

    @Override
    public Dimension size() {
        int side = problem.size() * paper().side() + MARGIN + 4;
        return new Dimension(side, side);
    }

    @Override
    public String backdrop() {
        int size = problem.size();
        StringBuilder svg = new StringBuilder();
        for (int number = 1; number <= size; number++) {
            int middle = paper().middleOf(new Square(number, number)).x;
            svg.append(Shapes.text(new Point(MARGIN / 2, middle), 11, FAINT, number))
                    .append(Shapes.text(new Point(middle, MARGIN / 2), 11, FAINT, number));
        }
        List<List<Variable>> units = problem.units();
        for (int index = units.size() - 1; index >= 0; index--) {
            List<Square> squares = squaresOf(units.get(index));
            svg.append(index >= 3 * size ? Shapes.path(paper().fill(squares), "fill:#56b4e944")
                    : Shapes.path(paper().border(squares, 0),
                            index >= 2 * size ? Shapes.outline(INK, 2.5) : Shapes.outline("#8886", 0.7)));
        }
        problem.cages().forEach(cage -> svg.append(draw(cage)));
        return svg.toString();
    }

    @Override
    public String draw(Variable cell, Moment moment) {
        Rectangle area = paper().areaOf(squareOf(cell));
        List<?> digits = moment.state().domain(cell);
        StringBuilder svg = new StringBuilder();
        if (moment.isInTrouble(cell) || moment.isChanging(cell)) {
            svg.append(Shapes.box(area, 0, "opacity:0.25;fill:" + (moment.isInTrouble(cell) ? ALERT : FOCUS)));
        }
        if (digits.size() == 1) {
            svg.append(Shapes.text(Shapes.middleOf(area), area.height / 2,
                    problem.domain(cell).size() == 1 ? INK : PLACED, digits.get(0)));
        } else if (digits.size() < problem.size() && problem.size() <= LARGEST_WITH_MARKS) {
            for (int digit = 1; digit <= problem.size(); digit++) {
                Point spot = new Point(area.x + 10 + (digit - 1) % 3 * 12, area.y + 10 + (digit - 1) / 3 * 12);
                svg.append(pencilMark(cell, digit, spot, moment));
            }
        }
        return svg.toString();
    }

    @Override
    public String drawArc(Variable from, List<Variable> others, Moment moment) {
        return Shapes.box(paper().areaOf(squareOf(from)), 0, Shapes.outline(FOCUS, 3))
                + Shapes.path(paper().fill(squaresOf(others)), "opacity:0.2;fill:" + FOCUS);
    }

    @Override
    public String toText(State<?> state) {
        return problem.units().subList(0, problem.size()).stream().map(row -> row.stream().map(state::domain)
                .map(digits -> digits.size() == 1 ? digits.get(0).toString() : ".").collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
    }

    private String draw(SudokuProblem.Cage cage) {
        Rectangle first = paper()
                .areaOf(squareOf(Collections.min(cage.cells(), Comparator.comparing(Variable::index))));
        Rectangle corner = new Rectangle(first.x + 2, first.y + 2, Shapes.widthOf(cage.total(), 10) + 2, 11);
        return Shapes.path(paper().border(squaresOf(cage.cells()), 4), Shapes.outline(INK, 0.8)
                + ";stroke-dasharray:3")
                + Shapes.box(corner, 0, "fill:" + PAPER) + Shapes.text(Shapes.middleOf(corner), 10, INK, cage.total());
    }

    private static String pencilMark(Variable cell, int digit, Point spot, Moment moment) {
        if (moment.state().domain(cell).contains(digit)) {
            return Shapes.text(spot, 11, FAINT, digit);
        }
        return moment.hasJustLost(cell, digit) ? Shapes.text(spot, 11, ALERT, "×") : "";
    }

    private Squares paper() {
        return new Squares(problem.size() <= LARGEST_WITH_MARKS ? 44 : 26, MARGIN);
    }

    private Square squareOf(Variable cell) {
        return new Square(cell.index() / problem.size() + 1, cell.index() % problem.size() + 1);
    }

    private List<Square> squaresOf(List<Variable> cells) {
        return cells.stream().map(this::squareOf).toList();
    }
}
