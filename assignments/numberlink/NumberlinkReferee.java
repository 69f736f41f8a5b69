import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.referee.Answer;
import sudoku.referee.PuzzleOptions;
import sudoku.referee.Referee;
import sudoku.referee.Ruling;

/** The rules of Numberlink. A point's x is its column and its y is its row, both from 0. */
public class NumberlinkReferee implements Referee {
    private static final String NOTHING = "-";
    private static final String STEPS = "UDLR";
    private static final String HOW_TO_READ = " A path starts at whichever of its two cells comes first in reading"
            + " order. U is towards row 1, and L towards column 1.";
    private static final List<Point> SHIFTS = List.of(new Point(0, -1), new Point(0, 1), new Point(-1, 0),
            new Point(1, 0));

    @Override
    public String generate(PuzzleOptions options, Random random) {
        int rows = options.number("rows", 5);
        int columns = options.number("columns", 5);
        List<List<Point>> paths = new Tangle(rows, columns).stirred(random);
        Collections.shuffle(paths, random);
        String[][] cells = new Answer((" -".repeat(columns) + "\n").repeat(rows)).words(rows, columns);
        for (List<Point> path : paths) {
            for (Point end : List.of(path.get(0), path.get(path.size() - 1))) {
                cells[end.y][end.x] = Integer.toString(paths.indexOf(path) + 1);
            }
        }
        return IntStream.range(0, rows).mapToObj(row -> String.join(" ", cells[row]))
                .collect(Collectors.joining("\n", rows + " " + columns + "\n", "\n"));
    }

    @Override
    public Ruling judge(String puzzle, Answer answer) {
        String[] parts = puzzle.split("\n", 2);
        int[] size = new Answer(parts[0]).numbers(1, 2, 1, 100)[0];
        Sheet sheet = new Sheet(new Answer(parts[1]).words(size[0], size[1]));
        Map<String, String> steps = stepsIn(answer, sheet);
        for (Map.Entry<String, String> line : steps.entrySet()) {
            Optional<Ruling> fault = sheet.draw(line.getKey(), line.getValue());
            if (fault.isPresent()) {
                return fault.get();
            }
        }
        List<String> left = sheet.ends.keySet().stream().filter(number -> !steps.containsKey(number)).toList();
        return left.isEmpty() ? Ruling.solved()
                : sheet.shownWith(Ruling.stuck("Leaves numbers unlinked", "It has no path for "
                                + String.join(", ", left) + ".")
                        .withHint("An early path may block a later one. Be ready to take a path back."),
                        left.stream().flatMap(number -> sheet.ends.get(number).stream()).toList());
    }

    private static Map<String, String> stepsIn(Answer answer, Sheet sheet) {
        int lines = (int) answer.text().lines().filter(line -> !line.isBlank()).count();
        Map<String, String> steps = new LinkedHashMap<>();
        for (String[] words : answer.words(lines, 2)) {
            String line = "Line " + (steps.size() + 1);
            if (!sheet.ends.containsKey(words[0])) {
                throw new Answer.Unreadable(line + " does not start with one of the puzzle's numbers.");
            } else if (!words[1].matches("[UDLR]+")) {
                throw new Answer.Unreadable(line + " has a step other than U, D, L and R.");
            } else if (steps.put(words[0], words[1]) != null) {
                throw new Answer.Unreadable(line + " is a second path for " + words[0] + ".");
            }
        }
        return steps;
    }

    private static Point next(Point cell, int step) {
        return new Point(cell.x + SHIFTS.get(step).x, cell.y + SHIFTS.get(step).y);
    }

    private static String nameOf(Point cell) {
        return "r" + (cell.y + 1) + "c" + (cell.x + 1);
    }

    /** A puzzle, with the paths that have been drawn on it so far. */
    private static final class Sheet {
        private static final int SIDE = 28;

        private final String[][] givens;
        private final String[][] owners;
        private final Rectangle grid;
        /** The two cells of each number, in reading order. */
        private final Map<String, List<Point>> ends = new LinkedHashMap<>();
        private final List<List<Point>> paths = new ArrayList<>();

        Sheet(String[][] givens) {
            this.givens = givens;
            grid = new Rectangle(givens[0].length, givens.length);
            owners = new String[grid.height][];
            for (int row = 0; row < grid.height; row++) {
                owners[row] = givens[row].clone();
                for (int column = 0; column < grid.width; column++) {
                    ends.computeIfAbsent(givens[row][column], number -> new ArrayList<>()).add(new Point(column, row));
                }
            }
            ends.remove(NOTHING);
            if (ends.values().stream().anyMatch(cells -> cells.size() != 2)) {
                throw new IllegalArgumentException("The puzzle must have each of its numbers just twice.");
            }
        }

        /** Draws a path, as far as it obeys the rules. Returns the first rule that it breaks. */
        Optional<Ruling> draw(String number, String steps) {
            Point cell = ends.get(number).get(0);
            Point goal = ends.get(number).get(1);
            List<Point> path = new ArrayList<>(List.of(cell));
            paths.add(path);
            for (int index = 0; index < steps.length(); index++) {
                Point from = cell;
                cell = next(from, STEPS.indexOf(steps.charAt(index)));
                if (!grid.contains(cell)) {
                    return fault("Leaves the grid", "The path of " + number + " steps off it at " + nameOf(from) + ".",
                            "Keep within the grid.", from);
                }
                path.add(cell);
                if (cell.equals(goal) ? index < steps.length() - 1 : !owners[cell.y][cell.x].equals(NOTHING)) {
                    return fault("Runs into a path or a number", "The path of " + number + " runs through "
                            + nameOf(cell) + ", which belongs to " + owners[cell.y][cell.x] + ".",
                            "Use each cell once at most.", cell);
                }
                owners[cell.y][cell.x] = number;
            }
            return cell.equals(goal) ? Optional.empty()
                    : fault("Ends a path in the wrong place", "The path of " + number + " ends at " + nameOf(cell)
                            + ", and its other number is at " + nameOf(goal) + ".",
                            "The last step goes onto the other number.", cell);
        }

        Ruling shownWith(Ruling ruling, List<Point> marked) {
            String text = ruling.showing(owners, (row, column) -> marked.contains(new Point(column, row))).picture();
            return ruling.showing(text, toSvg(marked));
        }

        private Optional<Ruling> fault(String title, String detail, String hint, Point place) {
            String start = " It starts at " + nameOf(paths.get(paths.size() - 1).get(0)) + ".";
            return Optional.of(shownWith(Ruling.wrong(title, detail + start).withHint(hint + HOW_TO_READ),
                    List.of(place)));
        }

        private String toSvg(List<Point> marked) {
            StringBuilder svg = new StringBuilder("""
                    <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="-15 -15 %1$s %2$s" \
                    font-family="sans-serif" font-size="14" text-anchor="middle">"""
                    .formatted(grid.width * SIDE + 2, grid.height * SIDE + 2));
            for (int cell = 0; cell < grid.width * grid.height; cell++) {
                Point place = new Point(cell % grid.width, cell / grid.width);
                String paint = marked.contains(place) ? "#f08a7a" : "#fff";
                svg.append("<rect x='%s' y='%s' width='%s' height='%3$s' fill='%s' stroke='#bbb'/>"
                        .formatted(place.x * SIDE - SIDE / 2, place.y * SIDE - SIDE / 2, SIDE, paint));
            }
            for (List<Point> path : paths) {
                svg.append(path.stream().map(cell -> cell.x * SIDE + "," + cell.y * SIDE).collect(Collectors.joining(
                        " ", "<polyline fill='none' stroke='#1459b8' stroke-width='4' points='", "'/>")));
            }
            ends.values().stream().flatMap(List::stream).forEach(end -> svg.append("""
                    <circle cx='%s' cy='%s' r='10' fill='#fff' stroke='#000'/><text x='%1$s' y='%s'>%s</text>"""
                    .formatted(end.x * SIDE, end.y * SIDE, end.y * SIDE + 5, Integer.valueOf(givens[end.y][end.x]))));
            return svg + "</svg>";
        }
    }

    /** Paths that fill the grid, none of which runs alongside itself. It starts with one along each row. */
    private static final class Tangle {
        private static final int MOVES_PER_CELL = 100;
        private static final int SHORTEST = 3;

        private final Rectangle grid;
        private final List<List<Point>> paths = new ArrayList<>();
        /** The index of the path on each cell. */
        private final int[][] owners;

        Tangle(int rows, int columns) {
            if (Math.min(rows, columns) < SHORTEST || Math.max(rows, columns) > 40) {
                throw new IllegalArgumentException("A puzzle has from 3 to 40 rows and columns.");
            }
            grid = new Rectangle(columns, rows);
            owners = new int[rows][columns];
            for (int row = 0; row < rows; row++) {
                paths.add(new ArrayList<>());
                for (int column = 0; column < columns; column++) {
                    paths.get(row).add(new Point(column, row));
                    owners[row][column] = row;
                }
            }
        }

        /** Again and again, an end steps onto another path, and takes over one side of it. */
        List<List<Point>> stirred(Random random) {
            for (int move = 0; move < MOVES_PER_CELL * grid.width * grid.height; move++) {
                int taker = random.nextInt(paths.size());
                Collections.reverse(paths.get(random.nextInt(paths.size())));
                Point end = paths.get(taker).get(paths.get(taker).size() - 1);
                Point onto = next(end, random.nextInt(SHIFTS.size()));
                if (grid.contains(onto) && owners[onto.y][onto.x] != taker) {
                    takeOver(taker, onto);
                }
            }
            return paths;
        }

        private void takeOver(int taker, Point onto) {
            List<Point> other = paths.get(owners[onto.y][onto.x]);
            List<Point> taken = other.subList(other.indexOf(onto), other.size());
            if (other.size() - taken.size() >= SHORTEST && contactsBetween(taken, taker) == 1) {
                taken.forEach(cell -> owners[cell.y][cell.x] = taker);
                paths.get(taker).addAll(taken);
                taken.clear();
            }
        }

        private int contactsBetween(List<Point> cells, int path) {
            int contacts = 0;
            for (Point cell : cells) {
                for (int step = 0; step < SHIFTS.size(); step++) {
                    Point beside = next(cell, step);
                    contacts += grid.contains(beside) && owners[beside.y][beside.x] == path ? 1 : 0;
                }
            }
            return contacts;
        }
    }
}
