package sudoku.kernel.lessons;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.Question;
import sudoku.methods.CellDomains;

/** What the checks of several lessons have in common. */
final class Answers {
    private Answers() {
    }

    /** Checks a solver that only deduces. In whatever order it applies its rules, it must stop where the model does. */
    static CheckResult checkDeduction(String name, Solver model, Solver answer, String ifTooFew, String ifTooMany) {
        return Exercise.checkSolver(PracticeBoards.solvable().map(board -> {
            Board expected = after(model, board);
            return new Question(board, name + "(board)")
                    .leaves(expected, answer, actual -> isPartOf(actual, expected) ? ifTooFew : ifTooMany);
        }), answer);
    }

    static Board after(Solver solver, Board board) {
        Board copy = board.copy();
        solver.solve(copy);
        return copy;
    }

    static boolean isPartOf(Board part, Board whole) {
        return part.cells().stream().allMatch(cell -> part.isEmpty(cell) || part.digitAt(cell) == whole.digitAt(cell));
    }

    /** Lets an answer list its cells in any order. */
    static Function<Board, List<Cell>> inReadingOrder(Function<Board, List<Cell>> answer) {
        return answer.andThen(cells -> cells == null ? null
                : cells.stream().sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column)).toList());
    }

    /** A question whose picture has pencil marks. */
    static Question pencilled(Board board, String call) {
        return new Question(board, call, picture -> picture.pencil(cell -> CellDomains.candidates(board, cell)));
    }

    /** A question about one cell, which is ringed on a board with pencil marks. */
    static Question about(Board board, Cell cell, String call) {
        return new Question(board, call, picture -> pencilled(board, call).marks().apply(picture).ring(cell));
    }

    /** A question about one unit, which is shaded and pencilled in. */
    static Question about(Board board, Unit unit, String name) {
        return new Question(board, name + "(board, " + unit + ")",
                picture -> picture.shade(unit).pencil(unit, cell -> CellDomains.candidates(board, cell)));
    }

    /** One unit of each kind: enough to catch an answer that knows only rows, and few enough to be quick. */
    static Stream<Unit> someUnits(Board board) {
        return Stream.of(board.row(2), board.column(3), board.box(1));
    }

    static List<Cell> placesFor(Board board, List<Cell> cells, int digit) {
        return cells.stream()
                .filter(cell -> board.isEmpty(cell) && CellDomains.candidates(board, cell).contains(digit))
                .toList();
    }

    static DigitSet digitsWhere(Board board, IntPredicate wanted) {
        return DigitSet.of(IntStream.rangeClosed(1, board.size()).filter(wanted).toArray());
    }
}
