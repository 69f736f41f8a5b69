package sudoku.grader.kinds.sudoku;

import java.util.Optional;
import sudoku.Board;
import sudoku.grader.kinds.Response;
import sudoku.runtime.board.BoardVerdict;
import sudoku.runtime.child.Outcome;

/**
 * A solver's response to one problem, and what came of asking it more.
 *
 * @param verdict on its board or its count, if it returned
 * @param getsFurther whether it places more digits when it is run again on the board that it left
 */
record WatchedBoard(Response response, SudokuCase puzzle, BoardAttempt attempt, Optional<BoardVerdict> verdict,
        Recall recall, boolean getsFurther) {
    static WatchedBoard of(Response response, BoardAttempt attempt, BoardProgram program, Observation seen) {
        SudokuCase puzzle = (SudokuCase) response.problem().puzzle();
        Optional<BoardVerdict> verdict =
                attempt.returned() ? Optional.of(puzzle.verdictOn(attempt)) : Optional.empty();
        Recall recall = verdict.filter(each -> each.outcome() == Outcome.SOLVED)
                .map(any -> new RecallCheck(program, seen).of(puzzle, response.problem().hidden(), attempt))
                .orElse(Recall.NONE);
        // It is asked again only if it stopped short of a single that it is known to find.
        Board board = BoardVerdict.boardOf(puzzle.puzzle(), attempt.standing());
        boolean getsFurther = !puzzle.isCount() && attempt.returned() && !attempt.standing().isEmpty()
                && seen.hasAStepOn(board) && !program.solve(board.toLine()).standing().isEmpty();
        return new WatchedBoard(response, puzzle, attempt, verdict, recall, getsFurther);
    }

    boolean endedAs(Outcome outcome) {
        return verdict.filter(each -> each.outcome() == outcome).isPresent();
    }

    int size() {
        return puzzle.puzzle().size();
    }
}
