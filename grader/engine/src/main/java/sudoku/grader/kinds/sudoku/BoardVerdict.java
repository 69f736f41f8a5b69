package sudoku.grader.kinds.sudoku;

import java.util.List;
import sudoku.Board;
import sudoku.Move;
import sudoku.grader.grade.Outcome;

/** Whether a board is right. The moves are replayed on a board of the grader's own, and nothing else is trusted. */
public record BoardVerdict(Outcome outcome, String detail) {
    /** Judges the board that these placements make of the puzzle. */
    public static BoardVerdict of(SudokuCase problem, List<Move> standing) {
        Board board = boardOf(problem, standing);
        Board solution = Board.parse(problem.answer());
        List<Move> wrong = board.history().standing().isEmpty() ? List.of()
                : standing.stream().filter(move -> move.digit() != solution.digitAt(move.cell())).toList();
        if (!wrong.isEmpty()) {
            return new BoardVerdict(Outcome.WRONG, describeWrong(wrong));
        }
        int left = board.emptyCells().size();
        return left == 0 ? new BoardVerdict(Outcome.SOLVED, "")
                : new BoardVerdict(Outcome.STUCK, left + (left == 1 ? " cell is" : " cells are") + " left.");
    }

    /** Judges the board or the count of an attempt that returned. */
    static BoardVerdict of(SudokuCase problem, BoardAttempt attempt) {
        if (!problem.isCount()) {
            return of(problem, attempt.standing());
        }
        return attempt.count().equals(problem.answer()) ? new BoardVerdict(Outcome.SOLVED, "")
                : new BoardVerdict(Outcome.WRONG, "Counted " + attempt.count() + ", not " + problem.answer() + ".");
    }

    /** The puzzle with the placements made; without any, if they are not ones that a board would have taken. */
    static Board boardOf(SudokuCase problem, List<Move> standing) {
        Board board = problem.puzzle().board();
        try {
            standing.forEach(move -> board.place(move.cell(), move.digit()));
            return board;
        } catch (IllegalArgumentException forged) {
            return problem.puzzle().board();
        }
    }

    private static String describeWrong(List<Move> wrong) {
        Move first = wrong.get(0);
        if (first.byFill()) {
            return "Wrong cells: " + wrong.stream().map(Move::cell).toList() + ".";
        }
        return "The earliest wrong digit that was never taken back is move " + first.number() + ", " + first + ".";
    }
}
