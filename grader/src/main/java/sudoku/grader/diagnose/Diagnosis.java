package sudoku.grader.diagnose;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.Board;
import sudoku.Move;
import sudoku.draw.Picture;
import sudoku.grader.assignment.Problem;
import sudoku.grader.assignment.Skill;
import sudoku.grader.recognise.Observation;
import sudoku.grader.recognise.Probing;
import sudoku.grader.recognise.Singles;
import sudoku.grader.run.child.Attempt;
import sudoku.logic.LogicSolver;

/**
 * Explains one solver's failures on puzzles. It names a cause only where the evidence shows one.
 *
 * @param claimsSearch whether its {@code @Uses} says that it searches
 * @param lacksRequiredSearch whether the assignment asks for search, and the solver is known to have none
 * @param sizesSolved the sizes of the puzzles that it solved, if it did no worse than get stuck on any 9×9
 */
public record Diagnosis(Troubles troubles, Observation seen, boolean claimsSearch, boolean lacksRequiredSearch,
        Set<Integer> sizesSolved) {
    /**
     * Why the attempt, which left this board, did not earn the problem's points.
     *
     * @param getsFurther whether the solver places more digits when it is run again on that board
     */
    public Finding of(Problem problem, Attempt attempt, Board board, boolean getsFurther) {
        Finding finding;
        if (!attempt.returned()) {
            finding = onTrouble(problem, attempt, board);
        } else if (problem.isCount()) {
            finding = new Finding(Mistake.WRONG_COUNT, "count(board, " + problem.countUpTo().orElseThrow()
                    + ") should be " + problem.answer() + ", but was " + attempt.answer() + ".")
                    .showing(Picture.of(problem.puzzle().board()));
        } else if (isWrong(problem, board)) {
            finding = new WrongDigits(board, attempt.standing(), Board.parse(problem.answer())).diagnose();
        } else {
            finding = onStall(problem, attempt, board, getsFurther);
        }
        if (brokeDown(problem, attempt, board, getsFurther)) {
            finding = blamingTheSize(finding, board.size());
        }
        return (problem.hidden() ? withoutThePuzzle(finding) : finding).about(List.of(problem.puzzle().name()));
    }

    /** Why the solver did not return from {@link Probing#FOUR_CELLS}. */
    public Finding ofFourCells(Attempt attempt) {
        Finding trouble = troubles.diagnose(attempt);
        boolean endless = trouble.mistake() == Mistake.TOO_SLOW || trouble.mistake() == Mistake.OUT_OF_MEMORY
                || attempt.fault().isStackOverflow();
        Mistake mistake = claimsSearch && endless ? Mistake.ENDLESS_SEARCH
                : trouble.mistake() == Mistake.TOO_SLOW ? Mistake.LOOPS_WHEN_STUCK : trouble.mistake();
        return new Finding(mistake, "We also tried this board, which needs a search to fill its last four cells. "
                + trouble.text()).at(trouble.code()).showing(Picture.of(Board.parse(Probing.FOUR_CELLS)));
    }

    /** Whether its own methods failed it, as opposed to being too weak or too slow for the puzzle. */
    private boolean brokeDown(Problem problem, Attempt attempt, Board board, boolean getsFurther) {
        if (!attempt.returned()) {
            return attempt.end() == Attempt.End.CRASHED && !attempt.fault().isStackOverflow();
        }
        return !problem.isCount()
                && (isWrong(problem, board) || seen.shows(Skill.SEARCH) || !getsFurther && seen.hasAStepOn(board));
    }

    private Finding blamingTheSize(Finding finding, int size) {
        if (!sizesSolved.contains(9) || sizesSolved.contains(size) || size > 9 && Collections.max(sizesSolved) > 9) {
            return finding;
        }
        return new Finding(size > 9 && sizesSolved.contains(4) ? Mistake.STOPS_AT_NINE : Mistake.ASSUMES_NINE,
                List.of(), "This board has " + size + " rows. " + finding.text(), finding.figure(), finding.code());
    }

    private Finding onTrouble(Problem problem, Attempt attempt, Board board) {
        Finding trouble = troubles.diagnose(attempt);
        Picture picture = problem.isCount() ? Picture.of(problem.puzzle().board())
                : Picture.of(board).caption("The board at that moment");
        if (attempt.end() != Attempt.End.TIMEOUT) {
            return trouble.showing(picture);
        }
        if (seen.kind() == Observation.Kind.NEVER_MOVES) {
            return new Finding(Mistake.LOOPS_BEFORE_MOVING, trouble.text() + " It had made no move, and makes none even"
                    + " on a nearly full board. It was at this line.").at(trouble.code());
        }
        if (attempt.moves().tookBack()) {
            return onSlowSearch(problem, attempt, trouble).showing(picture);
        }
        if (seen.kind() == Observation.Kind.NEVER_RETURNS && !problem.isCount()) {
            return new Finding(claimsSearch ? Mistake.ENDLESS_SEARCH : Mistake.LOOPS_WHEN_STUCK, trouble.text()
                    + " It does not return even from a board with four cells left that its rules cannot fill, so more"
                    + " time would not help.").at(trouble.code());
        }
        return hadStopped(problem, attempt, board) ? onLoop(problem, attempt, board, trouble)
                : trouble.showing(picture);
    }

    /** Whether it only deduces, and had placed nothing for most of its time, so that time is not what it lacks. */
    private boolean hadStopped(Problem problem, Attempt attempt, Board board) {
        boolean deduces = seen.kind() != Observation.Kind.NO_EVIDENCE && !seen.shows(Skill.SEARCH)
                && !isWrong(problem, board);
        return !problem.isCount() && (deduces || board.isSolved())
                && attempt.moves().lastAt().multipliedBy(2).compareTo(troubles.limits().cpuTime()) < 0;
    }

    private Finding onLoop(Problem problem, Attempt attempt, Board board, Finding trouble) {
        long placed = attempt.moves().count();
        String text = trouble.text() + " It had placed " + placed + (placed == 1 ? " digit" : " digits")
                + ", and was placing no more.";
        if (board.isFull()) {
            return new Finding(Mistake.LOOPS_WHEN_SOLVED, text + " The board was solved.").at(trouble.code());
        }
        Finding stall = new Stalls(board, seen, false).diagnose(problem.techniques());
        return new Finding(Mistake.LOOPS_WHEN_STUCK, List.of(), text + " " + stall.text(), stall.figure(),
                trouble.code());
    }

    private static Finding onSlowSearch(Problem problem, Attempt attempt, Finding trouble) {
        SearchTrace trace = new SearchTrace(problem.puzzle().board(), attempt.moves().first());
        String moves = String.format(Locale.ROOT, " It had made %,d moves.", attempt.moves().count());
        Optional<Finding> proved = trace.solvedAt().filter(any -> !problem.isCount()).map(Diagnosis::onUndoing)
                .or(() -> trace.goingOnAfterFailure().map(how -> new Finding(Mistake.GOES_ON_AFTER_FAILURE, how)));
        return proved.map(found -> new Finding(found.mistake(), trouble.text() + " " + found.text()))
                .orElseGet(() -> new Finding(Mistake.TOO_SLOW, trouble.text() + trace.wideGuess()
                        .map(how -> " " + how + " Guess where there are fewest choices.").orElse(moves)))
                .at(trouble.code());
    }

    private static Finding onUndoing(Move solving) {
        return new Finding(Mistake.UNDOES_THE_SOLUTION,
                "The board was solved at move " + solving.number() + ", and then it took digits back.");
    }

    private Finding onStall(Problem problem, Attempt attempt, Board board, boolean getsFurther) {
        String left = board.emptyCells().size() + (board.emptyCells().size() == 1 ? " cell left" : " cells left");
        if (lacksRequiredSearch) {
            return new Finding(Mistake.DOES_NOT_SEARCH, (attempt.moves().count() == 0 ? "It placed no digit at all"
                    : "It stopped with " + left) + ". It also leaves a board with four cells to go"
                    + " unfinished, which any search would fill.").showing(Picture.of(board));
        }
        if (seen.shows(Skill.SEARCH) || attempt.moves().tookBack() && !seen.fitsAMethod()) {
            return new SearchTrace(problem.puzzle().board(), attempt.moves().first()).solvedAt()
                    .map(Diagnosis::onUndoing).orElse(new Finding(Mistake.GIVES_UP, "It returned with " + left
                            + ", though the puzzle has a solution.")).showing(Picture.of(board));
        }
        Board reachable = board.copy();
        new LogicSolver(seen.singles().stream().map(Singles::techniqueOf).collect(Collectors.toSet())).solve(reachable);
        if (attempt.moves().count() > 0 || reachable.isFull() || reachable.history().count() == 0) {
            return new Stalls(board, seen, getsFurther).diagnose(problem.techniques());
        }
        Finding stall = new Stalls(reachable, seen, false).diagnose(problem.techniques());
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
