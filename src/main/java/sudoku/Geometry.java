package sudoku;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import sudoku.internal.Misuse;

/** The cells, units and peers of one size of board, worked out once and shared by all boards of that size. */
final class Geometry {
    static final List<Integer> SIZES = List.of(4, 9, 16, 25);

    private static final Map<Integer, Geometry> BY_SIZE = new ConcurrentHashMap<>();

    private final int size;
    private final int boxSize;
    private final List<Cell> cells;
    private final List<Unit> units;
    private final List<List<Unit>> unitsByCell = new ArrayList<>();
    private final List<List<Cell>> peersByCell = new ArrayList<>();

    private Geometry(int size) {
        this.size = size;
        boxSize = (int) Math.sqrt(size);
        cells = findCells();
        units = findUnits();
        for (Cell cell : cells) {
            unitsByCell.add(findUnitsOf(cell));
            peersByCell.add(findPeers(cell));
        }
    }

    static Geometry ofSize(int size) {
        if (!SIZES.contains(size)) {
            throw new IllegalArgumentException("A board has 4, 9, 16 or 25 rows, not " + size + ".");
        }
        return BY_SIZE.computeIfAbsent(size, Geometry::new);
    }

    int size() {
        return size;
    }

    int boxSize() {
        return boxSize;
    }

    List<Cell> cells() {
        return cells;
    }

    List<Unit> units() {
        return units;
    }

    List<Unit> units(Unit.Kind kind) {
        return units.subList(kind.ordinal() * size, (kind.ordinal() + 1) * size);
    }

    Unit unit(Unit.Kind kind, int number) {
        if (number < 1 || number > size) {
            throw new IllegalArgumentException(
                    "Rows, columns and boxes are numbered from 1 to " + size + ", so none is number " + number + ".",
                    number < 1 ? new Misuse.CountingFromZero() : null);
        }
        return units(kind).get(number - 1);
    }

    List<Unit> unitsOf(Cell cell) {
        return unitsByCell.get(indexOf(cell));
    }

    List<Cell> peers(Cell cell) {
        return peersByCell.get(indexOf(cell));
    }

    /** The cell's place in reading order, from 0. */
    int indexOf(Cell cell) {
        if (cell.row() > size || cell.column() > size) {
            throw new IllegalArgumentException(
                    cell + " is off the board: rows and columns run from 1 to " + size + ".", new Misuse.OffTheBoard());
        }
        return (cell.row() - 1) * size + cell.column() - 1;
    }

    private List<Cell> findCells() {
        List<Cell> found = new ArrayList<>();
        for (int row = 1; row <= size; row++) {
            for (int column = 1; column <= size; column++) {
                found.add(new Cell(row, column));
            }
        }
        return List.copyOf(found);
    }

    private List<Unit> findUnits() {
        List<Unit> found = new ArrayList<>();
        for (Unit.Kind kind : Unit.Kind.values()) {
            for (int number = 1; number <= size; number++) {
                found.add(findUnit(kind, number));
            }
        }
        return List.copyOf(found);
    }

    private Unit findUnit(Unit.Kind kind, int number) {
        List<Cell> members = new ArrayList<>();
        for (Cell cell : cells) {
            if (numberOf(kind, cell) == number) {
                members.add(cell);
            }
        }
        return new Unit(kind, number, Collections.unmodifiableList(members));
    }

    private List<Unit> findUnitsOf(Cell cell) {
        List<Unit> found = new ArrayList<>();
        for (Unit.Kind kind : Unit.Kind.values()) {
            found.add(unit(kind, numberOf(kind, cell)));
        }
        return Collections.unmodifiableList(found);
    }

    private List<Cell> findPeers(Cell cell) {
        Set<Cell> peers = new LinkedHashSet<>();
        for (Unit unit : unitsOf(cell)) {
            peers.addAll(unit.cells());
        }
        peers.remove(cell);
        return List.copyOf(peers);
    }

    private int numberOf(Unit.Kind kind, Cell cell) {
        return switch (kind) {
            case ROW -> cell.row();
            case COLUMN -> cell.column();
            case BOX -> (cell.row() - 1) / boxSize * boxSize + (cell.column() - 1) / boxSize + 1;
        };
    }
}
