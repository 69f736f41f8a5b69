package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;
import sudoku.methods.CellChoice;
import sudoku.methods.CellDomains;
import sudoku.methods.HiddenSingles;
import sudoku.methods.Search;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.ReportPuzzles;

/**
 * The boards that answers are tried on: 4×4 ones of every fullness, so that a mistake shows on a board that can be
 * followed by hand, and some 9×9 ones. They are the same on every run. Callers must not change them.
 */
final class PracticeBoards {
    static final Search SEARCH = new Search(new HiddenSingles(), CellChoice.FEWEST_CANDIDATES);

    private static final int MOST_BLANKS_OF_A_SMALL_BOARD = 13;
    private static final List<String> SMALL_SOLUTIONS =
            List.of("1234 3412 2143 4321", "2143 4312 1234 3421", "3142 2431 4213 1324", "4321 1243 3412 2134");
    /** The three lists below draw from this in turn, so a change to one changes those after it. */
    private static final Random RANDOM = new Random(1994);
    private static final List<Board> SOLVABLE = makeSolvable();
    private static final List<Board> DEAD_ENDS = makeDeadEnds();
    private static final List<Board> CLASHING = makeClashing();

    private PracticeBoards() {
    }

    /** Whether the board is 4×4, and so can be followed by hand. */
    static boolean isSmall(Board board) {
        return board.size() == 4;
    }

    /** A copy of the board, filled with its first solution. */
    static Board solved(Board board) {
        return Answers.after(SEARCH, board);
    }

    /** Boards with one solution or several, the report's puzzles among them. */
    static List<Board> solvable() {
        return SOLVABLE;
    }

    /** Boards that break no rule, but have no solution. */
    static List<Board> deadEnds() {
        return DEAD_ENDS;
    }

    /** A new list of the boards that break no rule: the solvable ones and the dead ends. */
    static List<Board> lawful() {
        List<Board> boards = new ArrayList<>(SOLVABLE);
        boards.addAll(DEAD_ENDS);
        return boards;
    }

    /** The lawful boards, and those that break a rule. */
    static List<Board> all() {
        List<Board> boards = lawful();
        // Full boards that repeat a digit only in their boxes, only in their columns, and only in their rows.
        boards.add(Board.parse("1234 2341 3412 4123"));
        boards.add(Board.parse("1234 3412 1234 3412"));
        boards.add(Board.parse("1313 2424 3131 4242"));
        // In these two, the digits that clash are placed, and not given.
        boards.add(withDigitIn(9, 1, List.of(new Cell(1, 1), new Cell(1, 4), new Cell(1, 7))));
        Board swapped = Board.parse("2134 3412 2143 4321");
        boards.add(withCellsOf(swapped, swapped.cells()));
        boards.addAll(CLASHING);
        boards.addAll(withOneClash());
        return boards;
    }

    /** Boards on which naked singles take 18 passes, the box scan 17, and hidden singles 10. */
    static List<Board> withLongChains() {
        return List.of(
                Board.parse("51...3..8..7..9......8...2......2..574.698.1.1....48966.89....42.34.61.9.9.325..."),
                Board.parse(".16...983.3.48.7..827...4..1.8.932.........9.39..1..74..............75...5.942..."),
                Board.parse(".942.....6....824......45.....97..5.35...21.......6.9.92.8...1.7.8.3..2.5.36...7."));
    }

    /** Boards that are empty but for one unit, which lacks one digit. No unit, cell or digit can be overlooked. */
    static List<Board> withOneGap() {
        List<Board> boards = new ArrayList<>();
        for (Board solution : List.of(SOLVABLE.get(0), solved(ReportPuzzles.PROBLEM_1.board()))) {
            for (Unit unit : solution.units()) {
                for (Cell gap : unit.cells()) {
                    if (isSmall(solution) || solution.digitAt(gap) == unit.number()) {
                        List<Cell> others = new ArrayList<>(unit.cells());
                        others.remove(gap);
                        boards.add(withCellsOf(solution, others));
                    }
                }
            }
        }
        return boards;
    }

    /** Boards that are empty but for one digit in two peers: any two of a small board, and some of a large one. */
    private static List<Board> withOneClash() {
        List<Board> boards = new ArrayList<>();
        for (Board empty : List.of(Board.empty(4), Board.empty(9))) {
            List<Cell> cells = isSmall(empty) ? empty.cells() : List.of(new Cell(9, 9));
            for (Cell cell : cells) {
                for (Cell peer : empty.peers(cell)) {
                    boards.add(withDigitIn(empty.size(), cell.column(), List.of(cell, peer)));
                }
            }
        }
        return boards;
    }

    /** An empty board, on which the digit has been placed in these cells. */
    private static Board withDigitIn(int size, int digit, List<Cell> cells) {
        Board board = Board.empty(size);
        for (Cell cell : cells) {
            board.place(cell, digit);
        }
        return board;
    }

    /** An empty board, on which the full board's digits have been placed in these cells. */
    private static Board withCellsOf(Board full, List<Cell> cells) {
        Board board = Board.empty(full.size());
        for (Cell cell : cells) {
            board.place(cell, full.digitAt(cell));
        }
        return board;
    }

    private static List<Board> makeSolvable() {
        List<Board> boards = new ArrayList<>();
        for (int blanks = 0; blanks <= MOST_BLANKS_OF_A_SMALL_BOARD; blanks++) {
            for (String solution : SMALL_SOLUTIONS) {
                boards.add(withBlanks(Board.parse(solution), blanks));
            }
        }
        for (Puzzle puzzle : ReportPuzzles.ALL) {
            Board solution = solved(puzzle.board());
            boards.add(withBlanks(solution, 12));
            boards.add(withBlanks(solution, 47));
            boards.add(puzzle.board());
        }
        // A digit that has been placed is no given, and yet its cell is not empty.
        // The small boards here have 6, 10 and 13 blanks.
        for (Board board : List.of(boards.get(24), boards.get(41), boards.get(52), ReportPuzzles.PROBLEM_1.board())) {
            boards.add(withThreeDigitsPlaced(board));
        }
        return List.copyOf(boards);
    }

    private static List<Board> makeDeadEnds() {
        List<Board> boards = new ArrayList<>();
        for (Board board : SOLVABLE) {
            boards.addAll(deadEndsFrom(board, isSmall(board) ? 3 : 1));
        }
        // Row 1 has no place for either of two digits.
        boards.add(Board.parse("..34 12.. .... ...."));
        return List.copyOf(boards);
    }

    /** Each solvable board, with one more digit that a peer has already. */
    private static List<Board> makeClashing() {
        List<Board> boards = new ArrayList<>();
        for (Board board : SOLVABLE) {
            for (Cell cell : shuffled(board.emptyCells())) {
                List<Board> clashing = withEachDigit(board, cell, board.digitsIn(board.peers(cell)));
                if (!clashing.isEmpty()) {
                    boards.add(clashing.get(0));
                    break;
                }
            }
        }
        return List.copyOf(boards);
    }

    /** Copies of the board that each have one more digit, which is a candidate and yet leaves no solution. */
    private static List<Board> deadEndsFrom(Board board, int most) {
        List<Board> deadEnds = new ArrayList<>();
        for (Cell cell : shuffled(board.emptyCells())) {
            for (Board trial : withEachDigit(board, cell, CellDomains.candidates(board, cell))) {
                if (SEARCH.count(trial, 1) == 0) {
                    deadEnds.add(trial);
                }
                if (deadEnds.size() == most) {
                    return deadEnds;
                }
            }
        }
        return deadEnds;
    }

    private static Board withBlanks(Board solution, int blanks) {
        int[][] digits = solution.toArray();
        for (Cell cell : shuffled(solution.cells()).subList(0, blanks)) {
            digits[cell.row() - 1][cell.column() - 1] = 0;
        }
        return Board.of(digits);
    }

    private static Board withThreeDigitsPlaced(Board board) {
        Board solution = solved(board);
        Board begun = board.copy();
        for (Cell cell : board.emptyCells().subList(0, 3)) {
            begun.place(cell, solution.digitAt(cell));
        }
        return begun;
    }

    /** A copy of the board for each of the digits, with that digit in the cell. They are shuffled. */
    private static List<Board> withEachDigit(Board board, Cell cell, DigitSet digits) {
        List<Board> boards = new ArrayList<>();
        for (int digit : digits) {
            Board trial = board.copy();
            trial.place(cell, digit);
            boards.add(trial);
        }
        return shuffled(boards);
    }

    private static <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, RANDOM);
        return copy;
    }
}
