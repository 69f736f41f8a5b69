package sudoku.grader.kinds.sudoku.method;

import java.util.List;
import sudoku.Board;

/** The puzzles that a solver is watched on. {@code ProbesTest} checks what is said of each here. */
final class Probes {
    /**
     * A full board less four cells that can be filled in two ways. No logic fills it, and any search does. It is cut
     * from no puzzle that is set, or a table of answers would fill it too.
     */
    static final String TWO_WAYS = "354617892987523146162894753493165278725438619618279435549782361.319465.7.763519.4";

    /** For a search that answers only if the solution is unique: beyond our logic, yet quick to backtrack. */
    static final String BEYOND_LOGIC =
            "6..34.7..37.2....5..9..7.3..9.53...7..5..23..13..8..5..2.9..863..3.2.9719....3524";

    /** On each of these, all 16 combinations of the four singles stall at different boards. */
    static final List<String> STALLS = List.of(
            ".....9....2.7..4...8..1.93.8.5..23.....1...72........69.1....6.7....3..5..3.5...9",
            "..92..14.1..8.5.2.4.3......9.1.7...........1....15..34..6.3...2...4...8..4......6",
            ".4..6.1.7.5.34.....7.9..4.3....19........638..67.5....2...3.9..5....2.6...4......");

    /** Singles can place nothing here, and any one of the other techniques leads to a digit. */
    static final String BEYOND_SINGLES =
            "7..8.6......2.4.7.4.67.1...8.2.63.971...7832.....25.48.98347.6...4519783...682...";

    /** For a solver that writes nothing unless it finishes: no two combinations of singles finish the same ones. */
    static final List<String> FINISHES = List.of(
            "....9..27.....6..1....5....72...38...31...4.55.8.7..1...7....53....8.....4...1..6",
            "........3..6..54..8....1..7....2......5.6.8...13..7..6.7.3...85....9.3...54....9.",
            "2...8..5..7...3.....1...........51..4.29.....8..2.7.....43...7.98..1.4......54.69",
            "5..1962..32..4..9...........4......1...91.8..9.6....7...97...15....6.....7...9.3.",
            ".....9.75...56...98...2........3..6..89.....3..4....1.6..9.......1.4........8563.",
            "...4..93........2.563......4.697.8...2...1.7..5....4...1...2..62...9......8......",
            "..6.......37.5....1....8739.12..7...7..62.......5......6.2..9.78..1..3.2.9..7..1.",
            "...8..2.7.....3...374........86...5.1.397..6.........8..9.6.......2..546.1.....9.",
            "7..3.6...9...2...5..8..............9......356.3.5....25.....69..97..4.8.3..6.1...",
            "...1..5.987.9...61............71..4.....269....5..8..3.87..12...........4....571.",
            "...5......7.2.489...21.8..53..6..25.5.6.4.....4.....7.7...........4..3...6..3.7..");

    private Probes() {
    }

    /** A board of this size that lacks three digits, and has one solution. */
    static String nearlyFull(int size) {
        return Board.of(rowsWithThreeGaps(size)).toLine();
    }

    /** A board of this size that lacks two digits and breaks no rule, yet has no solution. */
    static String nearlyFullWithNoSolution(int size) {
        int[][] rows = rowsWithThreeGaps(size);
        // This is the last row's 1. Moved up to r1c2, it leaves r1c1 no candidate.
        rows[0][1] = 1;
        return Board.of(rows).toLine();
    }

    /** Each row is the first one, shifted so that no column or box has a digit twice. */
    private static int[][] rowsWithThreeGaps(int size) {
        int box = (int) Math.sqrt(size);
        int[][] rows = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                rows[row][column] = (row % box * box + row / box + column) % size + 1;
            }
        }
        rows[0][0] = 0;
        rows[0][1] = 0;
        rows[size - 1][1] = 0;
        return rows;
    }
}
