import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import sudoku.referee.Answer;
import sudoku.referee.PuzzleOptions;
import sudoku.referee.Referee;
import sudoku.referee.Ruling;

/** The rules of Shikaku. A point's x is its column and its y is its row, both from 0. */
public class ShikakuReferee implements Referee {
    private static final String NOTHING = "-";

    /** It cuts the grid up and numbers the pieces, so there is a solution; and again, until the level is right. */
    @Override
    public String generate(PuzzleOptions options, Random random) {
        Rectangle grid = new Rectangle(options.number("columns", 5), options.number("rows", 5));
        boolean forDomains = switch (options.text("needs", "domains")) {
            case "domains" -> true;
            case "search" -> false;
            default -> throw new IllegalArgumentException("'needs' must be domains or search.");
        };
        Map<Point, Integer> numbers = new LinkedHashMap<>();
        do {
            numbers.clear();
            cut(grid, options.number("largest", 8), random, numbers);
        } while (domainsAreEnough(grid, numbers) != forDomains);
        StringBuilder puzzle = new StringBuilder(grid.height + " " + grid.width + "\n");
        for (Point cell : cellsOf(grid)) {
            puzzle.append(numbers.containsKey(cell) ? numbers.get(cell) : NOTHING)
                    .append(cell.x < grid.width - 1 ? " " : "\n");
        }
        return puzzle.toString();
    }

    @Override
    public Ruling judge(String puzzle, Answer answer) {
        String[] parts = puzzle.split("\n", 2);
        int[] size = new Answer(parts[0]).numbers(1, 2, 1, 100)[0];
        String[][] givens = new Answer(parts[1]).words(size[0], size[1]);
        String[][] labels = answer.words(size[0], size[1]);
        Map<String, List<Point>> regions = new LinkedHashMap<>();
        for (Point cell : cellsOf(new Rectangle(size[1], size[0]))) {
            regions.computeIfAbsent(labels[cell.y][cell.x], label -> new ArrayList<>()).add(cell);
        }
        List<Point> left = regions.remove(NOTHING);
        for (List<Point> region : regions.values()) {
            Ruling ruling = judge(region, givens, labels[region.get(0).y][region.get(0).x]);
            if (!ruling.isSolved()) {
                return ruling.showingRegions(labels, givens, (row, column) -> region.contains(new Point(column, row)));
            }
        }
        return left == null ? Ruling.solved()
                : Ruling.stuck("Leaves cells out", "Cells that are in no rectangle: " + left.size() + ".")
                        .withHint("List the rectangles that each number has left. If each has several, assume one.")
                        .showingRegions(labels, givens, (row, column) -> labels[row][column].equals(NOTHING));
    }

    private static Ruling judge(List<Point> region, String[][] givens, String label) {
        String name = "The region at r" + (region.get(0).y + 1) + "c" + (region.get(0).x + 1);
        Rectangle bounds = region.stream().map(cell -> new Rectangle(cell.x, cell.y, 1, 1)).reduce(Rectangle::union)
                .orElseThrow();
        List<String> numbers = region.stream().map(cell -> givens[cell.y][cell.x])
                .filter(given -> !given.equals(NOTHING)).toList();
        if (bounds.width * bounds.height != region.size()) {
            return Ruling.wrong("Makes a region that is no rectangle",
                            name + " is not one rectangle. Its label is " + label + ".")
                    .withHint("Give each rectangle a label of its own, and let no two overlap.");
        } else if (numbers.size() != 1) {
            return Ruling.wrong("Puts several numbers, or none, in a rectangle",
                    name + " holds " + numbers.size() + " numbers.").withHint("Each must hold exactly one.");
        } else if (Integer.parseInt(numbers.get(0)) != region.size()) {
            return Ruling.wrong("Makes a rectangle of the wrong area",
                            name + " has an area of " + region.size() + ", but its number is " + numbers.get(0) + ".")
                    .withHint("Its height times its width must be its number, and no other may overlap it.");
        }
        return Ruling.solved();
    }

    private static void cut(Rectangle piece, int largest, Random random, Map<Point, Integer> numbers) {
        int area = piece.width * piece.height;
        if (area <= largest) {
            numbers.put(cellsOf(piece).get(random.nextInt(area)), area);
            return;
        }
        Rectangle first = new Rectangle(piece);
        Rectangle second = new Rectangle(piece);
        if (piece.width > piece.height) {
            first.width = 1 + random.nextInt(piece.width - 1);
            second.setBounds(piece.x + first.width, piece.y, piece.width - first.width, piece.height);
        } else {
            first.height = 1 + random.nextInt(piece.height - 1);
            second.setBounds(piece.x, piece.y + first.height, piece.width, piece.height - first.height);
        }
        cut(first, largest, random, numbers);
        cut(second, largest, random, numbers);
    }

    /** Whether one can go on settling numbers that have just one rectangle left, until all are settled. */
    private static boolean domainsAreEnough(Rectangle grid, Map<Point, Integer> numbers) {
        List<List<Rectangle>> domains = new ArrayList<>();
        numbers.forEach((place, area) -> domains.add(domainOf(place, area, grid, numbers)));
        for (int index = 0; index < domains.size(); index++) {
            if (domains.get(index).size() == 1) {
                Rectangle settled = domains.remove(index).get(0);
                domains.forEach(domain -> domain.removeIf(settled::intersects));
                index = -1;
            }
        }
        return domains.isEmpty();
    }

    private static List<Rectangle> domainOf(Point place, int area, Rectangle grid, Map<Point, Integer> numbers) {
        List<Rectangle> domain = new ArrayList<>();
        for (int width = 1; width <= area; width++) {
            for (int cell = 0; cell < area && area % width == 0; cell++) {
                domain.add(new Rectangle(place.x - cell % width, place.y - cell / width, width, area / width));
            }
        }
        domain.removeIf(each -> !grid.contains(each) || numbers.keySet().stream().filter(each::contains).count() > 1);
        return domain;
    }

    private static List<Point> cellsOf(Rectangle area) {
        List<Point> cells = new ArrayList<>();
        for (int cell = 0; cell < area.width * area.height; cell++) {
            cells.add(new Point(area.x + cell % area.width, area.y + cell / area.width));
        }
        return cells;
    }
}
