import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Backtracking over the shapes of cells, a diagonal at a time from the top left. A cell's links up and to the left are
 * settled by then, so it has only the two others to choose.
 *
 * <p>What makes it fast is a rule on corners. If there is a solution, there is one whose paths are as short as can be,
 * and then as low as can be. In that one, the cell on the inside of a corner is a number or the same corner again. It
 * may be empty too, but only if it lies above the corner: otherwise the path could turn there, and so lie lower.
 */
final class Sweep {
    private static final int UP = 1;
    private static final int DOWN = 2;
    private static final int LEFT = 4;
    private static final int RIGHT = 8;
    private static final int[] CHOICES = {RIGHT, DOWN, RIGHT | DOWN, 0};

    private final int rows;
    private final int columns;
    private final int[] numbers;
    private final int[] order;
    /** The ways in which a path leaves each cell. */
    private final int[] shapes;
    private final Strands strands;

    Sweep(int rows, int columns, int[] numbers) {
        this.rows = rows;
        this.columns = columns;
        this.numbers = numbers;
        order = IntStream.range(0, numbers.length).boxed()
                .sorted(Comparator.comparingInt(cell -> cell / columns + cell % columns))
                .mapToInt(Integer::intValue).toArray();
        shapes = new int[numbers.length];
        strands = new Strands(numbers);
    }

    /** Looks for a solution that leaves at most so many cells empty. */
    boolean solve(int spare) {
        return fill(0, spare);
    }

    /** Once it is solved: the steps of the path that starts at a number's cell. */
    String stepsFrom(int start) {
        StringBuilder steps = new StringBuilder();
        int[] shifts = {-columns, columns, -1, 1};
        int cell = start;
        for (int ways = shapes[cell]; ways != 0;) {
            int way = Integer.numberOfTrailingZeros(ways);
            steps.append("UDLR".charAt(way));
            cell += shifts[way];
            // Opposite ways differ in their last bit, and the path does not go back.
            ways = shapes[cell] & ~(1 << (way ^ 1));
        }
        return steps.toString();
    }

    private boolean fill(int place, int spare) {
        if (place == order.length) {
            return true;
        }
        int cell = order[place];
        int settled = settledWaysOf(cell);
        int before = strands.now();
        for (int choice : CHOICES) {
            shapes[cell] = settled | choice;
            int left = shapes[cell] == 0 ? spare - 1 : spare;
            if (left >= 0 && fits(cell) && obeysCorners(cell) && link(cell) && fill(place + 1, left)) {
                return true;
            }
            strands.takeBackTo(before);
        }
        return false;
    }

    private int settledWaysOf(int cell) {
        return (cell >= columns && (shapes[cell - columns] & DOWN) != 0 ? UP : 0)
                | (cell % columns > 0 && (shapes[cell - 1] & RIGHT) != 0 ? LEFT : 0);
    }

    /** A number has one way out, and any other cell two or none. No way leaves the grid. */
    private boolean fits(int cell) {
        int ways = Integer.bitCount(shapes[cell]);
        return (numbers[cell] > 0 ? ways == 1 : ways % 2 == 0 && ways < 4)
                && ((shapes[cell] & DOWN) == 0 || cell / columns < rows - 1)
                && ((shapes[cell] & RIGHT) == 0 || cell % columns < columns - 1);
    }

    private boolean obeysCorners(int cell) {
        int shape = shapes[cell];
        if (numbers[cell] == 0 && cell >= columns && !nestsUnderCorners(cell)) {
            return false;
        }
        return switch (shape) {
            case UP | LEFT -> isInside(cell - columns - 1, shape);
            case UP | RIGHT -> isInside(cell - columns + 1, shape);
            case DOWN | LEFT -> leadsToANumber(cell, -1);
            case DOWN | RIGHT -> leadsToANumber(cell, 1);
            default -> true;
        };
    }

    /** A cell on the inside of a corner in the row above must be that corner too. */
    private boolean nestsUnderCorners(int cell) {
        int column = cell % columns;
        return (column == 0 || shapes[cell - columns - 1] != (DOWN | RIGHT) || shapes[cell] == (DOWN | RIGHT))
                && (column == columns - 1 || shapes[cell - columns + 1] != (DOWN | LEFT)
                        || shapes[cell] == (DOWN | LEFT));
    }

    private boolean isInside(int inner, int corner) {
        return numbers[inner] > 0 || shapes[inner] == corner || shapes[inner] == 0;
    }

    /** Nested corners must end somewhere: at a number on their diagonal, downwards and this way across. */
    private boolean leadsToANumber(int cell, int across) {
        int column = cell % columns + across;
        for (int row = cell / columns + 1; row < rows && column >= 0 && column < columns; row++, column += across) {
            if (numbers[row * columns + column] > 0) {
                return true;
            }
        }
        return false;
    }

    private boolean link(int cell) {
        return ((shapes[cell] & RIGHT) == 0 || strands.join(cell, cell + 1))
                && ((shapes[cell] & DOWN) == 0 || strands.join(cell, cell + columns));
    }
}
