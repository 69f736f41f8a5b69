package sudoku.kernel.lessons;

import java.util.List;
import java.util.Optional;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Clash;
import sudoku.DigitSet;
import sudoku.History;
import sudoku.Move;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.methods.CellDomains;

/**
 * Hints that several checks give. Many mistakes lead to the same wrong result, so a hint does not guess at the code. It
 * picks one place where the result is wrong, and says what is true there.
 */
final class Hints {
    /** For a result about which there is nothing sure to say. */
    static final String NONE = "";

    private Hints() {
    }

    /** A cell that is in one of two lists alone. One that should not be there comes before one that is missing. */
    static Cell differing(List<Cell> actual, List<Cell> expected) {
        for (Cell cell : actual) {
            if (!expected.contains(cell)) {
                return cell;
            }
        }
        return expected.stream().filter(cell -> !actual.contains(cell)).findFirst().orElseThrow();
    }

    /** The smallest digit that is in one of two sets alone. */
    static int differing(DigitSet actual, DigitSet expected) {
        DigitSet extra = actual.minus(expected);
        DigitSet missing = expected.minus(actual);
        return extra.union(missing).iterator().next();
    }

    /** The first cell in which two boards of one size differ. */
    static Cell differing(Board actual, Board expected) {
        return actual.cells().stream()
                .filter(cell -> actual.digitAt(cell) != expected.digitAt(cell))
                .findFirst().orElseThrow();
    }

    /** The first cell whose digit the other board does not have there. */
    static Optional<Cell> firstBeyond(Board board, Board other) {
        return board.cells().stream()
                .filter(cell -> !board.isEmpty(cell) && board.digitAt(cell) != other.digitAt(cell))
                .findFirst();
    }

    /** A number of things: "1 cell" or "2 cells". */
    static String count(long number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }

    /** What a cell holds, or else what it can take. */
    static String onCell(Board board, Cell cell) {
        if (!board.isEmpty(cell)) {
            return cell + " is not empty: it holds " + board.digitAt(cell) + ".";
        }
        DigitSet candidates = CellDomains.candidates(board, cell);
        if (candidates.isEmpty()) {
            return cell + " has no candidate.";
        }
        return cell + " has " + count(candidates.size(), "candidate") + ", " + candidates + ".";
    }

    /** Where a unit has a digit, or else where it can have it. */
    static String onDigit(Board board, Unit unit, int digit) {
        if (digit > board.size()) {
            return "This board's digits run from 1 to " + board.size() + ".";
        } else if (board.digitsIn(unit).contains(digit)) {
            return digit + " stands in " + unit + " already.";
        }
        List<Cell> places = Answers.placesFor(board, unit.cells(), digit);
        String opening = digit + " is missing from " + unit + ", and is a candidate in ";
        if (places.isEmpty()) {
            return opening + "none of its empty cells.";
        }
        return opening + places.size() + " of its empty cells: " + places + ".";
    }

    /** That a solver stopped too soon, if it gets further when it is called again. */
    static Optional<String> onStoppingEarly(Solver answer, Board left) {
        Optional<Cell> filledNow = firstBeyond(Answers.after(answer, left), left);
        return filledNow.map(cell -> "It stopped too soon: called again on the board that it left, it fills " + cell
                + ".");
    }

    /**
     * How backtracking came to leave the wrong board.
     *
     * @param actual with the moves that led to it from the start
     */
    static String onSearch(Board start, Board actual, Board expected) {
        Optional<Cell> lost = firstBeyond(start, actual);
        Optional<Clash> clash = Clash.find(actual);
        if (lost.isPresent()) {
            return "It took back the digit at " + lost.get() + ", which was there before the call.";
        } else if (clash.isPresent()) {
            return "It left a rule broken: " + clash.get() + ".";
        } else if (actual.isSolved()) {
            Cell cell = differing(actual, expected);
            return "That is a solution, but not the first in the exercise's order. At " + cell + ", "
                    + expected.digitAt(cell) + " comes before " + actual.digitAt(cell) + " and leads to one too.";
        } else if (!expected.isSolved()) {
            return "This board has no solution, but a guess is still on it, at " + differing(actual, expected) + ".";
        }
        return onMissingTheSolution(start, actual.history(), expected);
    }

    /** Plays the moves again, to see how far along the way to the solution they came. */
    private static String onMissingTheSolution(Board start, History history, Board solution) {
        List<Cell> toFill = start.emptyCells();
        Board board = start.copy();
        int mostRight = 0;
        for (Move move : history.moves()) {
            if (move.erases()) {
                board.erase(move.cell());
            } else {
                board.place(move.cell(), move.digit());
            }
            if (board.isSolved()) {
                return "It had the board solved after " + count(move.number(), "move") + ", but went on changing it.";
            }
            mostRight = Math.max(mostRight, countRightFromTheStart(toFill, board, solution));
        }
        if (history.count() == 0) {
            return "This board has a solution, but no digit was placed on it.";
        }
        boolean hasAllMoves = history.count() == history.moves().size();
        if (!hasAllMoves) {
            return NONE;
        }
        Cell next = toFill.get(mostRight);
        String hint = "The solution has " + solution.digitAt(next) + " at " + next + ". It never tried that";
        return mostRight == 0 ? hint + "." : hint + " while the cells before it were right.";
    }

    /** How many of the cells hold the solution's digit, before the first that does not. */
    private static int countRightFromTheStart(List<Cell> cells, Board board, Board solution) {
        int right = 0;
        for (Cell cell : cells) {
            if (board.digitAt(cell) != solution.digitAt(cell)) {
                break;
            }
            right++;
        }
        return right;
    }
}
