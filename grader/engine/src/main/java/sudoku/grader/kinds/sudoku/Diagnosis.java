package sudoku.grader.kinds.sudoku;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.Board;
import sudoku.Move;
import sudoku.draw.Picture;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistake;
import sudoku.grader.kinds.RunningProgram;
import sudoku.logic.LogicSolver;
import sudoku.runtime.child.Attempt;

/**
 * Explains one solver's failures on puzzles. It names a cause only where the evidence shows one.
 *
 * @param claimsSearch whether its {@code @Uses} says that it searches
 * @param lacksRequiredSearch whether the assignment asks for search, and the solver is known to have none
 * @param sizesSolved the sizes of the puzzles that it solved, if it did no worse than get stuck on any 9×9
 */
record Diagnosis(RunningProgram examinee, Observation seen, boolean claimsSearch, boolean lacksRequiredSearch,
        Set<Integer> sizesSolved) {
    /**
     * Why the attempt, which left this board, did not earn the problem's points.
     *
     * @param getsFurther whether the solver places more digits when it is run again on that board
     */
    Finding of(SudokuCase problem, BoardAttempt attempt, Board board, boolean getsFurther) {
        Finding finding;
        if (!attempt.returned()) {
            finding = onTrouble(problem, attempt, board);
        } else if (problem.isCount()) {
            finding = new Finding(SudokuMistakes.WRONG_COUNT, "count(board, " + problem.countUpTo().orElseThrow()
                    + ") should be " + problem.answer() + ", but was " + attempt.count() + ".")
                    .showing(Figures.of(problem.puzzle().board()));
        } else if (isWrong(problem, board)) {
            finding = new WrongDigits(board, attempt.standing(), Board.parse(problem.answer())).diagnose();
        } else {
            finding = onStall(problem, attempt, board, getsFurther);
        }
        return brokeDown(problem, attempt, board, getsFurther) ? blamingTheSize(finding, board.size()) : finding;
    }

    /** Why the solver did not return from {@link Probing#FOUR_CELLS}. */
    Finding ofFourCells(BoardAttempt attempt) {
        Finding trouble = troubleOf(attempt);
        boolean slow = trouble.mistake().equals(SudokuMistakes.TOO_SLOW);
        boolean endless = slow || attempt.end() == Attempt.End.OUT_OF_MEMORY || attempt.fault().isStackOverflow();
        Mistake mistake = claimsSearch && endless ? SudokuMistakes.ENDLESS_SEARCH
                : slow ? SudokuMistakes.LOOPS_WHEN_STUCK : trouble.mistake();
        return new Finding(mistake, "We also tried this board, which needs a search to fill its last four cells. "
                + trouble.text()).at(trouble.code()).showing(Figures.of(Board.parse(Probing.FOUR_CELLS)));
    }

    /** Whether its own methods failed it, as opposed to being too weak or too slow for the puzzle. */
    private boolean brokeDown(SudokuCase problem, BoardAttempt attempt, Board board, boolean getsFurther) {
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
        Mistake mistake =
                size > 9 && sizesSolved.contains(4) ? SudokuMistakes.STOPS_AT_NINE : SudokuMistakes.ASSUMES_NINE;
        return new Finding(mistake, List.of(), "This board has " + size + " rows. " + finding.text(), finding.figure(),
                finding.code());
    }

    private Finding onTrouble(SudokuCase problem, BoardAttempt attempt, Board board) {
        Finding trouble = troubleOf(attempt);
        Picture picture = problem.isCount() ? Picture.of(problem.puzzle().board())
                : Picture.of(board).caption("The board at that moment");
        if (attempt.end() != Attempt.End.TIMEOUT) {
            return trouble.showing(Figures.of(picture));
        }
        if (seen.approach() == Observation.Approach.NEVER_MOVES) {
            return new Finding(SudokuMistakes.LOOPS_BEFORE_MOVING, trouble.text() + " It had made no move, and makes"
                    + " none even on a nearly full board. It was at this line.").at(trouble.code());
        }
        if (attempt.moves().tookBack()) {
            return onSlowSearch(problem, attempt, trouble).showing(Figures.of(picture));
        }
        if (seen.approach() == Observation.Approach.NEVER_RETURNS && !problem.isCount()) {
            return new Finding(claimsSearch ? SudokuMistakes.ENDLESS_SEARCH : SudokuMistakes.LOOPS_WHEN_STUCK,
                    trouble.text() + " It does not return even from a board with four cells left that its rules cannot"
                            + " fill, so more time would not help.").at(trouble.code());
        }
        return hadStopped(problem, attempt, board) ? onLoop(problem, attempt, board, trouble)
                : trouble.showing(Figures.of(picture));
    }

    /** Whether it only deduces, and had placed nothing for most of its time, so that time is not what it lacks. */
    private boolean hadStopped(SudokuCase problem, BoardAttempt attempt, Board board) {
        boolean deduces = seen.approach() != Observation.Approach.NO_EVIDENCE && !seen.shows(Skill.SEARCH)
                && !isWrong(problem, board);
        return !problem.isCount() && (deduces || board.isSolved())
                && attempt.lastMoveAt().multipliedBy(2).compareTo(examinee.limit()) < 0;
    }

    private Finding onLoop(SudokuCase problem, BoardAttempt attempt, Board board, Finding trouble) {
        long placed = attempt.moves().count();
        String text = trouble.text() + " It had placed " + placed + (placed == 1 ? " digit" : " digits")
                + ", and was placing no more.";
        if (board.isFull()) {
            return new Finding(SudokuMistakes.LOOPS_WHEN_SOLVED, text + " The board was solved.").at(trouble.code());
        }
        Finding stall = new Stalls(board, seen, false).diagnose(problem.techniques());
        return new Finding(SudokuMistakes.LOOPS_WHEN_STUCK, List.of(), text + " " + stall.text(), stall.figure(),
                trouble.code());
    }

    private static Finding onSlowSearch(SudokuCase problem, BoardAttempt attempt, Finding trouble) {
        SearchTrace trace = new SearchTrace(problem.puzzle().board(), attempt.moves().first());
        String moves = String.format(Locale.ROOT, " It had made %,d moves.", attempt.moves().count());
        Optional<Finding> proved = trace.solvedAt().filter(any -> !problem.isCount()).map(Diagnosis::onUndoing)
                .or(() -> trace.goingOnAfterFailure()
                        .map(how -> new Finding(SudokuMistakes.GOES_ON_AFTER_FAILURE, how)));
        return proved.map(found -> new Finding(found.mistake(), trouble.text() + " " + found.text()))
                .orElseGet(() -> new Finding(SudokuMistakes.TOO_SLOW, trouble.text() + trace.wideGuess()
                        .map(how -> " " + how + " Guess where there are fewest choices.").orElse(moves)))
                .at(trouble.code());
    }

    private static Finding onUndoing(Move solving) {
        return new Finding(SudokuMistakes.UNDOES_THE_SOLUTION,
                "The board was solved at move " + solving.number() + ", and then it took digits back.");
    }

    private Finding onStall(SudokuCase problem, BoardAttempt attempt, Board board, boolean getsFurther) {
        String left = board.emptyCells().size() + (board.emptyCells().size() == 1 ? " cell left" : " cells left");
        if (lacksRequiredSearch) {
            String how = attempt.moves().count() == 0 ? "It placed no digit at all" : "It stopped with " + left;
            return new Finding(SudokuMistakes.DOES_NOT_SEARCH, how + ". It also leaves a board with four cells to go"
                    + " unfinished, which any search would fill.").showing(Figures.of(board));
        }
        if (seen.shows(Skill.SEARCH) || attempt.moves().tookBack() && !seen.fitsAMethod()) {
            return new SearchTrace(problem.puzzle().board(), attempt.moves().first()).solvedAt()
                    .map(Diagnosis::onUndoing).orElse(new Finding(SudokuMistakes.GIVES_UP, "It returned with " + left
                            + ", though the puzzle has a solution.")).showing(Figures.of(board));
        }
        Board reachable = board.copy();
        new LogicSolver(seen.singles().stream().map(SingleSkills::techniqueOf).collect(Collectors.toSet()))
                .solve(reachable);
        if (attempt.moves().count() > 0 || reachable.isFull() || reachable.history().count() == 0) {
            return new Stalls(board, seen, getsFurther).diagnose(problem.techniques());
        }
        Finding stall = new Stalls(reachable, seen, false).diagnose(problem.techniques());
        return new Finding(stall.mistake(), List.of(), "It writes nothing unless it finishes, but its rules get as far"
                + " as this board. " + stall.text(), stall.figure(), List.of());
    }

    private static boolean isWrong(SudokuCase problem, Board board) {
        return !problem.answer().matches(board.toLine());
    }

    private Finding troubleOf(BoardAttempt attempt) {
        Finding general = examinee.failures().apply(attempt.plain()).finding();
        return general.as(SudokuMistakes.inPlaceOf(general.mistake(), attempt.fault()));
    }
}
