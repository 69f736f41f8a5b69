package sudoku.grader.kinds.sudoku.mistakes;

import sudoku.Board;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistake;
import sudoku.grader.kinds.RunningProgram;
import sudoku.grader.kinds.sudoku.attempts.BoardAttempt;
import sudoku.grader.kinds.sudoku.method.Claim;
import sudoku.grader.kinds.sudoku.method.Observation;
import sudoku.grader.kinds.sudoku.method.Probing;
import sudoku.grader.kinds.sudoku.method.SingleSkills;
import sudoku.grader.kinds.sudoku.method.Skill;
import sudoku.grader.kinds.sudoku.method.WatchedBoard;
import sudoku.grader.kinds.sudoku.puzzles.SudokuCase;
import sudoku.runtime.board.Moves;
import sudoku.runtime.child.Attempt;

/**
 * Explains one solver's failures on puzzles. It names a cause only where the solver's moves or the probes show one.
 *
 * @param lacksRequiredSearch whether the assignment asks for search, and the solver is known to have none
 */
public record Diagnosis(RunningProgram program, Observation seen, Claim claim, boolean lacksRequiredSearch,
        SizesSolved sizesSolved) {
    /** Why the solver did not solve this puzzle. */
    public Finding of(WatchedBoard watched) {
        BoardAttempt attempt = watched.attempt();
        Finding finding;
        if (attempt.end() == Attempt.End.TIMEOUT) {
            finding = new TimeoutDiagnosis(seen, claim, program.limit()).of(watched, whyItStopped(attempt));
        } else if (!attempt.returned()) {
            finding = whyItStopped(attempt).showing(Figures.whenStopped(watched));
        } else if (watched.puzzle().isCount()) {
            finding = onWrongCount(watched.puzzle(), attempt);
        } else if (watched.hasAWrongDigit()) {
            Board solution = Board.parse(watched.puzzle().answer());
            finding = new WrongDigits(watched.board(), attempt.standing(), solution).diagnose();
        } else {
            finding = onUnfinished(watched);
        }
        return brokeDown(watched) ? sizesSolved.blamingTheSize(finding, watched.size()) : finding;
    }

    /** Why the solver did not return from {@link Probing#FOUR_CELLS}. */
    public Finding ofFourCells(BoardAttempt attempt) {
        Finding stopped = whyItStopped(attempt);
        boolean isSlow = stopped.mistake().equals(SudokuMistakes.TOO_SLOW);
        boolean isEndless = isSlow || attempt.end() == Attempt.End.OUT_OF_MEMORY || attempt.fault().isStackOverflow();
        Mistake mistake = stopped.mistake();
        if (isEndless && claim.guesses()) {
            mistake = SudokuMistakes.ENDLESS_SEARCH;
        } else if (isSlow) {
            mistake = SudokuMistakes.LOOPS_WHEN_STUCK;
        }
        String text = "We also tried this board, which needs a search to fill its last four cells. " + stopped.text();
        return stopped.as(mistake).saying(text).showing(Figures.of(Board.parse(Probing.FOUR_CELLS)));
    }

    /** Whether its own methods failed it, as opposed to being too weak or too slow for the puzzle. */
    private boolean brokeDown(WatchedBoard watched) {
        BoardAttempt attempt = watched.attempt();
        if (!attempt.returned()) {
            return attempt.end() == Attempt.End.CRASHED && !attempt.fault().isStackOverflow();
        } else if (watched.puzzle().isCount()) {
            return false;
        }
        return watched.hasAWrongDigit() || seen.shows(Skill.SEARCH)
                || !watched.getsFurther() && seen.hasAStepOn(watched.board());
    }

    private static Finding onWrongCount(SudokuCase puzzle, BoardAttempt attempt) {
        String text = "count(board, " + puzzle.countUpTo().orElseThrow() + ") should be " + puzzle.answer()
                + ", but was " + attempt.count() + ".";
        return new Finding(SudokuMistakes.WRONG_COUNT, text).showing(Figures.of(puzzle.puzzle().board()));
    }

    /** The solver returned with cells left, and no wrong digit. */
    private Finding onUnfinished(WatchedBoard watched) {
        Board board = watched.board();
        Moves moves = watched.attempt().moves();
        if (lacksRequiredSearch) {
            String how = moves.count() == 0 ? "It placed no digit at all" : "It stopped with " + cellsLeftOn(board);
            return new Finding(SudokuMistakes.DOES_NOT_SEARCH, how + ". It also leaves a board with four cells to go"
                    + " unfinished, which any search would fill.").showing(Figures.of(board));
        }
        if (seen.shows(Skill.SEARCH) || moves.tookBack() && !seen.fitsAMethod()) {
            Finding givesUp = new Finding(SudokuMistakes.GIVES_UP,
                    "It returned with " + cellsLeftOn(board) + ", though the puzzle has a solution.");
            return SearchTrace.of(watched).undoingTheSolution().orElse(givesUp).showing(Figures.of(board));
        }
        if (moves.count() == 0) {
            Board reachable = board.copy();
            SingleSkills.solverWith(seen.singles()).solve(reachable);
            if (!reachable.isFull() && reachable.history().count() > 0) {
                Finding stall = StalledBoard.at(reachable, watched.puzzle(), seen).diagnose();
                return stall.saying("It writes nothing unless it finishes, but its rules get as far as this board. "
                        + stall.text());
            }
        }
        return StalledBoard.of(watched, seen).diagnose();
    }

    private static String cellsLeftOn(Board board) {
        int count = board.emptyCells().size();
        return count + (count == 1 ? " cell left" : " cells left");
    }

    /** What would be said of any program that ended so, with the advice that suits a Sudoku solver. */
    private Finding whyItStopped(BoardAttempt attempt) {
        Finding general = program.failureIn(attempt.plain()).finding();
        return general.as(SudokuMistakes.inPlaceOf(general.mistake(), attempt.fault()));
    }
}
