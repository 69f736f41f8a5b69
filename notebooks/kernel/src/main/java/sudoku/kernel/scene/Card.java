package sudoku.kernel.scene;

import static sudoku.kernel.scene.Shapes.ALERT;
import static sudoku.kernel.scene.Shapes.FAINT;
import static sudoku.kernel.scene.Shapes.FOCUS;
import static sudoku.kernel.scene.Shapes.INK;
import static sudoku.kernel.scene.Shapes.PAPER;
import static sudoku.kernel.scene.Shapes.PLACED;

import csp.Variable;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/**
 * A variable's name over its values, with those that are gone struck through. Of many values it shows the count.
 *
 * @param values those that it started with
 */
record Card(Variable variable, List<?> values) {
    /** A value that is one of these words is drawn in its colour, under its first letter. */
    static final Map<Object, String> PAINTS = Map.of("red", "#f08a7a", "green", "#7cc98b", "blue", "#84b4ee",
            "yellow", "#f2dc6d", "purple", "#c6a0e6", "orange", "#f5b366");

    private static final int MOST_VALUES = 12;
    private static final int LONGEST_WORD = 14;
    private static final int WIDEST_ROW = 110;
    private static final int LINE = 17;
    private static final int FONT = 12;
    private static final int PADDING = 4;

    Dimension size() {
        int rows = isCounted() ? 1 : (values.size() + perRow() - 1) / perRow();
        int width = isCounted() ? WIDEST_ROW : perRow() * chipWidth();
        return new Dimension(Math.max(width, Shapes.widthOf(name(), FONT + 1)) + 2 * PADDING, (rows + 1) * LINE + 6);
    }

    Rectangle around(Point middle) {
        Dimension size = size();
        return new Rectangle(new Point(middle.x - size.width / 2, middle.y - size.height / 2), size);
    }

    String draw(Point middle, Moment moment) {
        Rectangle area = around(middle);
        boolean assigned = moment.state().isAssigned(variable);
        String border = moment.isInTrouble(variable) ? ALERT
                : moment.isChanging(variable) ? FOCUS : assigned ? PLACED : FAINT;
        StringBuilder svg = new StringBuilder(Shapes.box(area, 6,
                "fill:" + PAPER + ";stroke:" + border + ";stroke-width:" + (border.equals(FAINT) ? 1 : 2.5)));
        svg.append(Shapes.text(new Point(middle.x, area.y + LINE / 2 + 2), FONT + 1, INK, name()));
        if (isCounted()) {
            List<?> left = moment.state().domain(variable);
            return svg + Shapes.text(new Point(middle.x, area.y + 3 * LINE / 2 + 2), FONT, assigned ? PLACED : INK,
                    left.size() == 1 ? wordFor(left.get(0)) : left.size() + " of " + values.size() + " values");
        }
        for (int index = 0; index < values.size(); index++) {
            svg.append(chip(values.get(index), moment, new Rectangle(middle.x - perRow() * chipWidth() / 2
                    + index % perRow() * chipWidth() + 1, area.y + (1 + index / perRow()) * LINE + 3, chipWidth() - 2,
                    LINE - 2)));
        }
        return svg.toString();
    }

    private String chip(Object value, Moment moment, Rectangle area) {
        Point middle = Shapes.middleOf(area);
        if (!moment.state().domain(variable).contains(value)) {
            boolean justNow = moment.hasJustLost(variable, value);
            String colour = justNow ? ALERT : FAINT;
            return "<g opacity='" + (justNow ? "1" : "0.35") + "'>"
                    + Shapes.text(middle, FONT, colour, wordFor(value))
                    + Shapes.line(new Point(area.x + 1, area.y + area.height - 2),
                            new Point(area.x + area.width - 1, area.y + 2), Shapes.outline(colour, 1.5))
                    + "</g>";
        } else if (PAINTS.containsKey(value)) {
            return Shapes.box(area, 7, "fill:" + PAINTS.get(value)) + Shapes.text(middle, FONT, "#000", wordFor(value));
        }
        return moment.state().isAssigned(variable)
                ? Shapes.box(area, 3, "fill:" + PLACED) + Shapes.text(middle, FONT, PAPER, wordFor(value))
                : Shapes.text(middle, FONT, INK, wordFor(value));
    }

    private boolean isCounted() {
        return values.size() > MOST_VALUES;
    }

    private int chipWidth() {
        return values.stream().mapToInt(value -> Shapes.widthOf(wordFor(value), FONT)).max().orElseThrow() + 9;
    }

    private int perRow() {
        int rows = (int) Math.ceil((double) values.size() / Math.max(1, WIDEST_ROW / chipWidth()));
        return (values.size() + rows - 1) / rows;
    }

    private String name() {
        return StringUtils.abbreviate(variable.name(), LONGEST_WORD);
    }

    private static String wordFor(Object value) {
        return PAINTS.containsKey(value) ? value.toString().substring(0, 1)
                : StringUtils.abbreviate(value.toString(), LONGEST_WORD);
    }
}
