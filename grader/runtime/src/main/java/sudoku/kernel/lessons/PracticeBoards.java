package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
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

    private static final Random RANDOM = new Random(1994);
    private static final List<String> SMALL_SOLUTIONS =
            List.of("1234 3412 2143 4321", "2143 4312 1234 3421", "3142 2431 4213 1324", "4321 1243 3412 2134");
    private static final List<Board> SOLVABLE = makeSolvable();
    private static final List<Board> DEAD_ENDS = SOLVABLE.stream().flatMap(PracticeBoards::deadEndFrom).toList();
    private static final List<Board> CLASHING = SOLVABLE.stream().flatMap(PracticeBoards::clashFrom).toList();

    private PracticeBoards() {
    }

    /** Boards with one solution or several, the report's puzzles among them. */
    static Stream<Board> solvable() {
        return SOLVABLE.stream();
    }

    /** Boards that break no rule. Some have a placed digit that leaves them with no solution. */
    static Stream<Board> lawful() {
        return Stream.concat(solvable(), deadEnds());
    }

    /** Boards that break no rule, but have no solution. In the last, row 1 has no place for either of two digits. */
    static Stream<Board> deadEnds() {
        return Stream.concat(DEAD_ENDS.stream(), Stream.of(Board.parse("..34 12.. .... ....")));
    }

    /** Every practice board, with those that break a rule: among them, full ones that break only one kind. */
    static Stream<Board> all() {
        Stream<Board> oneKind = Stream.of("1234 2341 3412 4123", "1234 3412 1234 3412", "1313 2424 3131 4242")
                .map(Board::parse);
        Stream<Board> placed = Stream.of(withOnly(9, Stream.of(1, 4, 7).map(column -> new Cell(1, column)), any -> 1),
                withOnly(4, Board.empty(4).cells().stream(), Board.parse("2134 3412 2143 4321")::digitAt));
        return Stream.of(lawful(), oneKind, placed, CLASHING.stream(), withOneClash()).flatMap(boards -> boards);
    }

    /** Boards on which naked singles take 18 passes, the box scan 17, and hidden singles 10. */
    static Stream<Board> withLongChains() {
        return Stream.of("51...3..8..7..9......8...2......2..574.698.1.1....48966.89....42.34.61.9.9.325...",
                ".16...983.3.48.7..827...4..1.8.932.........9.39..1..74..............75...5.942...",
                ".942.....6....824......45.....97..5.35...21.......6.9.92.8...1.7.8.3..2.5.36...7.").map(Board::parse);
    }

    /** Boards that are empty but for one unit, which lacks one digit. No unit, cell or digit can be overlooked. */
    static Stream<Board> withOneGap() {
        return Stream.of(SOLVABLE.get(0), SEARCH.run(ReportPuzzles.PROBLEM_1.board()).board()).flatMap(solution ->
                solution.units().stream().flatMap(unit -> unit.cells().stream()
                        .filter(gap -> solution.size() == 4 || solution.digitAt(gap) == unit.number())
                        .map(gap -> withOnly(solution.size(), unit.cells().stream().filter(cell -> !cell.equals(gap)),
                                solution::digitAt))));
    }

    /** Boards that are empty but for one digit in two peers: any two of a small board, and some of a large one. */
    private static Stream<Board> withOneClash() {
        return Stream.of(Board.empty(4), Board.empty(9)).flatMap(empty -> empty.cells().stream()
                .filter(cell -> empty.size() == 4 || cell.equals(new Cell(9, 9))).flatMap(cell -> empty.peers(cell)
                        .stream().map(peer -> withOnly(empty.size(), Stream.of(cell, peer), any -> cell.column()))));
    }

    private static Board withOnly(int size, Stream<Cell> cells, ToIntFunction<Cell> digitAt) {
        Board board = Board.empty(size);
        cells.forEach(cell -> board.place(cell, digitAt.applyAsInt(cell)));
        return board;
    }

    private static List<Board> makeSolvable() {
        List<Board> boards = new ArrayList<>();
        for (int blanks = 0; blanks <= 13; blanks++) {
            for (String solution : SMALL_SOLUTIONS) {
                boards.add(withBlanks(Board.parse(solution), blanks));
            }
        }
        for (Puzzle puzzle : ReportPuzzles.ALL) {
            Board solution = SEARCH.run(puzzle.board()).board();
            boards.addAll(List.of(withBlanks(solution, 12), withBlanks(solution, 47), puzzle.board()));
        }
        // A digit that has been placed is no given, and yet its cell is not empty.
        for (Board board : List.of(boards.get(24), boards.get(41), boards.get(52), ReportPuzzles.PROBLEM_1.board())) {
            Board begun = board.copy();
            Board solution = SEARCH.run(board.copy()).board();
            board.emptyCells().subList(0, 3).forEach(cell -> begun.place(cell, solution.digitAt(cell)));
            boards.add(begun);
        }
        return List.copyOf(boards);
    }

    private static Board withBlanks(Board solution, int blanks) {
        int[][] digits = solution.toArray();
        shuffled(solution.cells()).subList(0, blanks).forEach(cell -> digits[cell.row() - 1][cell.column() - 1] = 0);
        return Board.of(digits);
    }

    private static Stream<Board> deadEndFrom(Board board) {
        return shuffled(board.emptyCells()).stream()
                .flatMap(cell -> withEach(board, cell, CellDomains.candidates(board, cell)))
                .filter(trial -> SEARCH.count(trial, 1) == 0)
                .limit(board.size() == 4 ? 3 : 1);
    }

    private static Stream<Board> clashFrom(Board board) {
        return shuffled(board.emptyCells()).stream()
                .flatMap(cell -> withEach(board, cell, board.digitsIn(board.peers(cell))))
                .limit(1);
    }

    private static Stream<Board> withEach(Board board, Cell cell, DigitSet digits) {
        List<Board> boards = new ArrayList<>();
        for (int digit : digits) {
            Board trial = board.copy();
            trial.place(cell, digit);
            boards.add(trial);
        }
        return shuffled(boards).stream();
    }

    private static <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, RANDOM);
        return copy;
    }
}
