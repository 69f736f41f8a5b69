package sudoku.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;
import sudoku.draw.Drawing;
import sudoku.draw.Picture;
import sudoku.methods.Contradiction;

/**
 * A board, and the candidates of each empty cell. Singles can read the candidates off the board each time, but the
 * other techniques only cross candidates out, so that has to be written down. While the marks are in use, change the
 * board only through them.
 */
public final class PencilMarks implements Drawing {
    private static final DigitSet NONE = DigitSet.of();

    private final Board board;
    private final DigitSet[] marks;

    private PencilMarks(Board board, DigitSet[] marks) {
        this.board = board;
        this.marks = marks;
    }

    /** Marks in each empty cell the digits that none of its peers holds. {@link #place} writes on this very board. */
    public static PencilMarks of(Board board) {
        PencilMarks marks = new PencilMarks(board, new DigitSet[board.cells().size()]);
        Arrays.fill(marks.marks, board.digits());
        for (Cell cell : board.cells()) {
            if (!board.isEmpty(cell)) {
                marks.settle(cell, board.digitAt(cell));
            }
        }
        return marks;
    }

    /** The same marks on a copy of the board. */
    public PencilMarks copy() {
        return new PencilMarks(board.copy(), marks.clone());
    }

    /** The board that the marks are on. */
    public Board board() {
        return board;
    }

    /** The cell's candidates. A cell that holds a digit has none. */
    public DigitSet at(Cell cell) {
        return marks[indexOf(cell)];
    }

    /** Whether the candidate still stands. */
    public boolean has(Candidate candidate) {
        return at(candidate.cell()).contains(candidate.digit());
    }

    /** Those of these cells, a unit's for one, that have the digit as a candidate. */
    public List<Cell> places(Iterable<Cell> cells, int digit) {
        List<Cell> places = new ArrayList<>();
        for (Cell cell : cells) {
            if (at(cell).contains(digit)) {
                places.add(cell);
            }
        }
        return places;
    }

    /** Crosses the digit out of the cell, and says whether it was there. */
    public boolean crossOut(Cell cell, int digit) {
        DigitSet before = at(cell);
        marks[indexOf(cell)] = before.without(digit);
        return before.contains(digit);
    }

    /** Puts the digit on the board, and crosses it out of the cell's peers. */
    public void place(Cell cell, int digit, String reason) {
        board.place(cell, digit, reason);
        settle(cell, digit);
    }

    /** An empty cell with no candidate, or a unit with no place for a digit that it lacks, if there is either. */
    public Optional<Contradiction> contradiction() {
        for (Cell cell : board.cells()) {
            if (board.isEmpty(cell) && at(cell).isEmpty()) {
                return Optional.of(Contradiction.noCandidate(cell));
            }
        }
        for (Unit unit : board.units()) {
            DigitSet homeless = board.digits().minus(board.digitsIn(unit));
            for (Cell cell : unit) {
                homeless = homeless.minus(at(cell));
            }
            if (!homeless.isEmpty()) {
                return Optional.of(Contradiction.noPlace(unit, homeless.iterator().next()));
            }
        }
        return Optional.empty();
    }

    /** The board with these marks. */
    public Picture picture() {
        return Picture.of(board).pencil(this::at);
    }

    @Override
    public String toSvg() {
        return picture().toSvg();
    }

    @Override
    public String toText() {
        return picture().toText();
    }

    /** The digit as a candidate of each of these cells that has it. */
    List<Candidate> candidates(Iterable<Cell> cells, int digit) {
        return places(cells, digit).stream().map(cell -> new Candidate(cell, digit)).toList();
    }

    private void settle(Cell cell, int digit) {
        marks[indexOf(cell)] = NONE;
        board.peers(cell).forEach(peer -> crossOut(peer, digit));
    }

    private int indexOf(Cell cell) {
        int size = board.size();
        if (cell.row() > size || cell.column() > size) {
            throw new IllegalArgumentException(cell + " is off this board, which has " + size + " rows.");
        }
        return (cell.row() - 1) * size + cell.column() - 1;
    }
}
