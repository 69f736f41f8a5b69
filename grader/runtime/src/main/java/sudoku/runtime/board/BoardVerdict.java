package sudoku.runtime.board;

import java.util.List;
import sudoku.Board;
import sudoku.Move;
import sudoku.fast.FastSolver;
import sudoku.puzzles.Puzzle;
import sudoku.runtime.child.Outcome;

/** Whether a board is right. The moves are replayed on a fresh board, and nothing else is trusted. */
public record BoardVerdict(Outcome outcome, String detail) {
    /** Judges the board that these placements make of a puzzle with just one solution. */
    public static BoardVerdict of(Puzzle puzzle, List<Move> placements) {
        String solution = new FastSolver().solutions(puzzle.givens(), 1).first().orElseThrow();
        return of(puzzle, Board.parse(solution), placements);
    }

    /** Judges the board that these placements make of the puzzle that has this solution. */
    public static BoardVerdict of(Puzzle puzzle, Board solution, List<Move> placements) {
        Board board = boardOf(puzzle, placements);
        boolean placementsWereTaken = !board.history().standing().isEmpty();
        if (placementsWereTaken) {
            List<Move> wrong = wrongAmong(placements, solution);
            if (!wrong.isEmpty()) {
                return new BoardVerdict(Outcome.WRONG, describeWrong(wrong));
            }
        }
        int left = board.emptyCells().size();
        if (left == 0) {
            return new BoardVerdict(Outcome.SOLVED, "");
        }
        return new BoardVerdict(Outcome.STUCK, left == 1 ? "1 cell is left." : left + " cells are left.");
    }

    /** The puzzle with the placements made; without any, if they are not ones that a board would have taken. */
    public static Board boardOf(Puzzle puzzle, List<Move> placements) {
        Board board = puzzle.board();
        try {
            for (Move move : placements) {
                board.place(move.cell(), move.digit());
            }
            return board;
        } catch (IllegalArgumentException forged) {
            return puzzle.board();
        }
    }

    private static List<Move> wrongAmong(List<Move> placements, Board solution) {
        return placements.stream().filter(move -> move.digit() != solution.digitAt(move.cell())).toList();
    }

    /** A board that was filled all at once has no earliest move. */
    private static String describeWrong(List<Move> wrong) {
        Move first = wrong.get(0);
        if (first.byFill()) {
            return "Wrong cells: " + wrong.stream().map(Move::cell).toList() + ".";
        }
        return "The earliest wrong digit that was never taken back is move " + first.number() + ", " + first + ".";
    }
}
