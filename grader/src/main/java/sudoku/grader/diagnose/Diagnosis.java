package sudoku.grader.diagnose;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.Board;
import sudoku.draw.Picture;
import sudoku.grader.assignment.Problem;
import sudoku.grader.assignment.Skill;
import sudoku.grader.recognise.Observation;
import sudoku.grader.recognise.Singles;
import sudoku.grader.run.child.Attempt;
import sudoku.logic.LogicSolver;

/**
 * Explains one solver's failures on puzzles.
 *
 * @param solvesNine whether it solved a 9×9 puzzle, and did no worse than get stuck on the others
 */
public record Diagnosis(Troubles troubles, Observation seen, boolean solvesNine) {
    /** Why the attempt, which left this board, did not earn the problem's points. */
    public Finding of(Problem problem, Attempt attempt, Board board) {
        Finding finding = problem.isCount() ? onCount(problem, attempt) : onSolve(problem, attempt, board);
        boolean broke = attempt.end() == Attempt.End.CRASHED && finding.mistake() != Mistake.ENDLESS_RECURSION
                || attempt.returned() && !problem.isCount() && (isWrong(problem, board) || attempt.moves() == 0
                        && finding.mistake() == Mistake.STOPS_EARLY);
        if (solvesNine && board.size() != 9 && broke) {
            finding = new Finding(Mistake.ASSUMES_NINE, List.of(), "This board has " + board.size() + " rows. "
                    + finding.text(), finding.figure(), finding.code());
        }
        return (problem.hidden() ? withoutThePuzzle(finding) : finding).about(List.of(problem.puzzle().name()));
    }

    private Finding onCount(Problem problem, Attempt attempt) {
        Finding finding = !attempt.returned() ? troubles.diagnose(attempt) : new Finding(Mistake.WRONG_COUNT,
                "count(board, " + problem.countUpTo().orElseThrow() + ") should be " + problem.answer() + ", but was "
                        + attempt.answer() + ".");
        return finding.showing(Picture.of(problem.puzzle().board()));
    }

    private Finding onSolve(Problem problem, Attempt attempt, Board board) {
        if (attempt.returned()) {
            return isWrong(problem, board)
                    ? new WrongDigits(board, attempt.standing(), Board.parse(problem.answer())).diagnose()
                    : onStall(problem, attempt, board);
        }
        Finding trouble = troubles.diagnose(attempt);
        if (trouble.mistake() == Mistake.TOO_SLOW && seen.kind() == Observation.Kind.NEVER_RETURNS) {
            return new Finding(Mistake.LOOPS_WHEN_STUCK, trouble.text() + " It does not return even from a board with"
                    + " four cells left that its rules cannot fill, so more time would not help.").at(trouble.code());
        }
        // A solver that only deduces makes each move once, so time cannot be what it lacks.
        boolean deduces = seen.kind() != Observation.Kind.NO_EVIDENCE && !seen.shows(Skill.SEARCH)
                && attempt.moves() == attempt.standing().size() && !isWrong(problem, board);
        if (trouble.mistake() != Mistake.TOO_SLOW || !deduces) {
            return trouble.showing(Picture.of(board).caption("The board at that moment"));
        }
        String text = trouble.text() + " It had placed " + attempt.moves()
                + (attempt.moves() == 1 ? " digit" : " digits") + ", and was placing no more.";
        if (board.isFull()) {
            return new Finding(Mistake.LOOPS_WHEN_STUCK, text).at(trouble.code());
        }
        Finding stall = new Stalls(board, seen).diagnose(problem.techniques());
        return new Finding(Mistake.LOOPS_WHEN_STUCK, List.of(), text + " " + stall.text(), stall.figure(),
                trouble.code());
    }

    private Finding onStall(Problem problem, Attempt attempt, Board board) {
        Board reachable = board.copy();
        new LogicSolver(seen.singles().stream().map(Singles::techniqueOf).collect(Collectors.toSet())).solve(reachable);
        if (attempt.moves() > 0 || reachable.isFull() || reachable.history().count() == 0) {
            return new Stalls(board, seen).diagnose(problem.techniques());
        }
        Finding stall = new Stalls(reachable, seen).diagnose(problem.techniques());
        return new Finding(stall.mistake(), List.of(), "It writes nothing unless it finishes, but its rules get as far"
                + " as this board. " + stall.text(), stall.figure(), List.of());
    }

    private static boolean isWrong(Problem problem, Board board) {
        return !problem.answer().matches(board.toLine());
    }

    /** The student's code chooses what it throws, and where from, so of a hidden puzzle it gets only its first line. */
    private static Finding withoutThePuzzle(Finding finding) {
        return new Finding(finding.mistake(), List.of(), "This puzzle is hidden, so its board is not shown.",
                Optional.empty(), finding.code().stream().limit(1).toList());
    }
}
