package sudoku.grader.kinds.sudoku.mistakes;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistake;
import sudoku.grader.kinds.sudoku.method.Claim;
import sudoku.grader.kinds.sudoku.method.Observation;
import sudoku.grader.kinds.sudoku.method.Skill;
import sudoku.grader.kinds.sudoku.method.WatchedBoard;

/**
 * Says why a solver ran out of time: whether it loops, searches badly, or is just slow.
 *
 * @param limit the processor time that it had
 */
record TimeoutDiagnosis(Observation seen, Claim claim, Duration limit) {
    /** Adds the cause to a finding which says only that time ran out, and at which line. */
    Finding of(WatchedBoard watched, Finding timeout) {
        if (seen.approach() == Observation.Approach.NEVER_MOVES) {
            return explained(timeout, SudokuMistakes.LOOPS_BEFORE_MOVING,
                    "It had made no move, and makes none even on a nearly full board. It was at this line.");
        } else if (watched.attempt().moves().tookBack()) {
            return onSlowSearch(watched, timeout).showing(Figures.whenStopped(watched));
        } else if (seen.approach() == Observation.Approach.NEVER_RETURNS && !watched.puzzle().isCount()) {
            Mistake mistake = claim.guesses() ? SudokuMistakes.ENDLESS_SEARCH : SudokuMistakes.LOOPS_WHEN_STUCK;
            return explained(timeout, mistake, "It does not return even from a board with four cells left that its"
                    + " rules cannot fill, so more time would not help.");
        } else if (hadStoppedMoving(watched)) {
            return onLoop(watched, timeout);
        }
        return timeout.showing(Figures.whenStopped(watched));
    }

    /** Whether it only deduces, and had placed nothing for most of its time, so that time is not what it lacks. */
    private boolean hadStoppedMoving(WatchedBoard watched) {
        if (watched.puzzle().isCount()) {
            return false;
        }
        boolean onlyDeduces = seen.approach() != Observation.Approach.NO_EVIDENCE && !seen.shows(Skill.SEARCH)
                && !watched.hasAWrongDigit();
        boolean wasLongStill = watched.attempt().lastMoveAt().multipliedBy(2).compareTo(limit) < 0;
        return (onlyDeduces || watched.board().isSolved()) && wasLongStill;
    }

    private Finding onLoop(WatchedBoard watched, Finding timeout) {
        long placed = watched.attempt().moves().count();
        String text = "It had placed " + placed + (placed == 1 ? " digit" : " digits") + ", and was placing no more. ";
        if (watched.board().isFull()) {
            return explained(timeout, SudokuMistakes.LOOPS_WHEN_SOLVED, text + "The board was solved.");
        }
        Finding stall = StalledBoard.of(watched, seen).diagnose();
        return explained(timeout, SudokuMistakes.LOOPS_WHEN_STUCK, text + stall.text())
                .showing(stall.figure().orElseThrow());
    }

    private static Finding onSlowSearch(WatchedBoard watched, Finding timeout) {
        SearchTrace trace = SearchTrace.of(watched);
        Optional<Finding> undoing = trace.undoingTheSolution();
        Finding cause;
        // A counter must take back each solution that it finds.
        if (undoing.isPresent() && !watched.puzzle().isCount()) {
            cause = undoing.get();
        } else if (trace.goingOnAfterFailure().isPresent()) {
            cause = trace.goingOnAfterFailure().get();
        } else if (trace.guessingAmongTooMany().isPresent()) {
            cause = trace.guessingAmongTooMany().get();
        } else {
            String text = String.format(Locale.ROOT, "It had made %,d moves.", watched.attempt().moves().count());
            cause = new Finding(SudokuMistakes.TOO_SLOW, text);
        }
        return explained(timeout, cause.mistake(), cause.text());
    }

    private static Finding explained(Finding timeout, Mistake mistake, String why) {
        return timeout.as(mistake).saying(timeout.text() + " " + why);
    }
}
