package csp.problems;

import csp.Constraint;
import csp.Domain;
import csp.Problem;
import csp.State;
import csp.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Sudoku of size 4, 9, 16 or 25, with any extra units or cages. Each cell has a variable, r1c1 and so on in reading
 * order. A given is a domain of one digit.
 *
 * <pre>{@code
 * SudokuProblem killer = SudokuProblem.allDifferent(".".repeat(16));
 * killer.addCage(3, List.of(killer.cell(1, 1), killer.cell(1, 2)));
 * }</pre>
 *
 * <p>A puzzle is written as {@code Board.toLine} writes it: a dot or 0 for an empty cell, and A for 10. White space is
 * ignored.
 */
public final class SudokuProblem extends Problem<Integer> {
    private static final List<Integer> SIZES = List.of(4, 9, 16, 25);

    private final int size;
    private final boolean pairwise;
    private final List<List<Variable>> units = new ArrayList<>();
    private final List<Cage> cages = new ArrayList<>();

    /** Cells whose digits differ, and add up to the total. */
    public record Cage(int total, List<Variable> cells) { }

    private SudokuProblem(String puzzle, boolean pairwise) {
        String symbols = puzzle.replaceAll("\\s", "").replace('.', '0');
        size = SIZES.stream().filter(each -> each * each == symbols.length()).findFirst().orElseThrow(() ->
                new IllegalArgumentException("A puzzle has 16, 81, 256 or 625 cells, not " + symbols.length() + "."));
        this.pairwise = pairwise;
        for (int index = 0; index < symbols.length(); index++) {
            String name = "r" + (index / size + 1) + "c" + (index % size + 1);
            int digit = Character.digit(symbols.charAt(index), size + 1);
            if (digit < 0) {
                throw new IllegalArgumentException(name + " has '" + symbols.charAt(index) + "', which is no digit of a"
                        + " puzzle of size " + size + ".");
            }
            variable(name, digit == 0 ? Domain.range(1, size) : List.of(digit));
        }
        cellsBy(cell -> cell.index() / size).forEach(this::addUnit);
        cellsBy(cell -> cell.index() % size).forEach(this::addUnit);
    }

    /** The model with a "not equal" on each pair of peers. */
    public static SudokuProblem pairwise(String puzzle) {
        return new SudokuProblem(puzzle, true).withSquareBoxes();
    }

    /** The model with an all-different on each unit. */
    public static SudokuProblem allDifferent(String puzzle) {
        return new SudokuProblem(puzzle, false).withSquareBoxes();
    }

    /** The all-different model of a puzzle whose boxes are the regions of a map. */
    public static SudokuProblem jigsaw(String puzzle, RegionMap shapes) {
        SudokuProblem problem = new SudokuProblem(puzzle, false);
        List<List<Variable>> boxes = shapes.regions().stream().map(shapes::squares)
                .map(squares -> squares.stream().map(at -> problem.cell(at.row(), at.column())).toList()).toList();
        if (boxes.size() != problem.size || boxes.stream().anyMatch(box -> box.size() != problem.size)) {
            throw new IllegalArgumentException("This jigsaw needs " + problem.size + " regions of as many squares, and"
                    + " they have " + boxes.stream().map(List::size).toList() + ".");
        }
        boxes.forEach(problem::addUnit);
        return problem;
    }

    /** The number of cells in a row. */
    public int size() {
        return size;
    }

    /** The variable of a cell. Rows and columns count from 1. */
    public Variable cell(int row, int column) {
        if (row < 1 || row > size() || column < 1 || column > size()) {
            throw new IllegalArgumentException("There is no cell in row " + row + ", column " + column
                    + ". Rows and columns count from 1 to " + size() + ".");
        }
        return named("r" + row + "c" + column);
    }

    /** The rows, the columns, the boxes, and then any that were added. */
    public List<List<Variable>> units() {
        return List.copyOf(units);
    }

    /** The cages that were added. */
    public List<Cage> cages() {
        return List.copyOf(cages);
    }

    /** Adds cells whose digits must all differ, such as a diagonal. */
    public void addUnit(List<Variable> cells) {
        requireDifferent(cells);
        units.add(List.copyOf(cells));
    }

    /** Adds a cage of killer Sudoku. */
    public void addCage(int total, List<Variable> cells) {
        require(Constraint.sum(cells, total));
        requireDifferent(cells);
        cages.add(new Cage(total, List.copyOf(cells)));
    }

    /** The state as a puzzle, with a digit for each cell that has just one left. */
    public String toLine(State<Integer> state) {
        return variables().stream().map(state::domain)
                .map(digits -> digits.size() == 1 ? Integer.toString(digits.get(0), size + 1) : ".")
                .collect(Collectors.joining()).toUpperCase(Locale.ROOT);
    }

    private SudokuProblem withSquareBoxes() {
        int side = (int) Math.sqrt(size);
        cellsBy(cell -> cell.index() / size / side * side + cell.index() % size / side).forEach(this::addUnit);
        return this;
    }

    private List<List<Variable>> cellsBy(ToIntFunction<Variable> unitOf) {
        return IntStream.range(0, size)
                .mapToObj(unit -> variables().stream().filter(cell -> unitOf.applyAsInt(cell) == unit).toList())
                .toList();
    }

    private void requireDifferent(List<Variable> cells) {
        if (!pairwise) {
            require(Constraint.allDifferent(cells));
            return;
        }
        for (int index = 0; index < cells.size(); index++) {
            Variable cell = cells.get(index);
            for (Variable peer : cells.subList(index + 1, cells.size())) {
                if (units.stream().noneMatch(unit -> unit.contains(cell) && unit.contains(peer))) {
                    require(Constraint.notEqual(cell, peer));
                }
            }
        }
    }
}
