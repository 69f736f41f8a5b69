package sudoku.grader.kinds.sudoku.mistakes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Move;
import sudoku.Unit;
import sudoku.grader.grade.Finding;
import sudoku.grader.kinds.sudoku.method.WatchedBoard;
import sudoku.logic.PencilMarks;
import sudoku.methods.CellDomains;
import sudoku.methods.UnitDomains;

/** What a search's first moves prove about it. It says nothing where they prove nothing. */
final class SearchTrace {
    /** A search that restarts also goes on from a position that has failed, but only from the first. */
    private static final int POSITIONS_TO_BE_SURE = 5;

    /** What was tried in each position. A position is a board, as a line. */
    private final Map<String, List<Try>> triesByPosition = new HashMap<>();
    /** For each position in which it went on after a cell had failed, a sentence on the first time. */
    private final Map<String, String> wentOnByPosition = new LinkedHashMap<>();
    private Optional<Finding> guessingAmongTooMany = Optional.empty();
    private Optional<Finding> undoingTheSolution = Optional.empty();

    /** A digit that was placed in some position, and whether the search went any further with it. */
    private record Try(Move move, boolean followedUp) { }

    private SearchTrace() {
    }

    /** Replays the first moves of a search that did not end with the board solved. */
    static SearchTrace of(WatchedBoard watched) {
        SearchTrace trace = new SearchTrace();
        Board board = watched.puzzle().puzzle().board();
        List<Move> moves = watched.attempt().moves().first();
        for (int index = 0; index < moves.size(); index++) {
            Move next = moves.get(Math.min(index + 1, moves.size() - 1));
            trace.replay(board, moves.get(index), next);
        }
        return trace;
    }

    /** The move with which the board was first solved, if it ever was. */
    Optional<Finding> undoingTheSolution() {
        return undoingTheSolution;
    }

    /** The first time that it turned to another cell after all of one cell's digits had failed, if that is a habit. */
    Optional<Finding> goingOnAfterFailure() {
        if (wentOnByPosition.size() < POSITIONS_TO_BE_SURE) {
            return Optional.empty();
        }
        String firstTime = wentOnByPosition.values().iterator().next();
        return Optional.of(new Finding(SudokuMistakes.GOES_ON_AFTER_FAILURE, firstTime));
    }

    /** The first time that it tried more digits in a cell than another choice would have had. */
    Optional<Finding> guessingAmongTooMany() {
        return guessingAmongTooMany;
    }

    private void replay(Board board, Move move, Move next) {
        board.erase(move.cell());
        if (move.erases()) {
            return;
        }
        if (!move.byFill()) {
            List<Try> tries = triesByPosition.computeIfAbsent(board.toLine(), position -> new ArrayList<>());
            noteAnyGoingOn(board, tries, move);
            boolean followedUp = !next.erases() && !next.cell().equals(move.cell());
            tries.add(new Try(move, followedUp));
            noteAnyWideGuess(board, tries, move);
        }
        board.place(move.cell(), move.digit());
        if (undoingTheSolution.isEmpty() && board.isSolved()) {
            undoingTheSolution = Optional.of(new Finding(SudokuMistakes.UNDOES_THE_SOLUTION,
                    "The board was solved at move " + move.number() + ", and then it took digits back."));
        }
    }

    private void noteAnyGoingOn(Board position, List<Try> earlier, Move move) {
        if (earlier.isEmpty()) {
            return;
        }
        Cell before = earlier.get(earlier.size() - 1).move().cell();
        DigitSet untried = CellDomains.candidates(position, before).minus(digitsTriedIn(before, earlier));
        if (!before.equals(move.cell()) && untried.isEmpty() && wasFollowedUp(before, earlier)) {
            wentOnByPosition.putIfAbsent(position.toLine(), "By move " + move.number() + " every candidate of " + before
                    + " had failed, so the board had no solution as it stood. Yet it went on to " + move.cell() + ".");
        }
    }

    private void noteAnyWideGuess(Board position, List<Try> tries, Move move) {
        int tried = digitsTriedIn(move.cell(), tries).size();
        if (guessingAmongTooMany.isPresent() || tried < 2 || !wasFollowedUp(move.cell(), tries)) {
            return;
        }
        Optional<String> narrower = choiceNarrowerThan(tried, position);
        if (narrower.isPresent()) {
            String text = "By move " + move.number() + " it had tried " + tried + " digits in " + move.cell()
                    + ", while " + narrower.get() + ". Guess where there are fewest choices.";
            guessingAmongTooMany = Optional.of(new Finding(SudokuMistakes.TOO_SLOW, text));
        }
    }

    private static DigitSet digitsTriedIn(Cell cell, List<Try> tries) {
        List<Move> moves = tries.stream().map(Try::move).filter(move -> move.cell().equals(cell)).toList();
        return DigitSet.of(moves.stream().mapToInt(Move::digit).toArray());
    }

    /** A solver may place a digit just to see whether it fits. Only one that it builds on is a guess. */
    private static boolean wasFollowedUp(Cell cell, List<Try> tries) {
        return tries.stream().anyMatch(each -> each.followedUp() && each.move().cell().equals(cell));
    }

    private static Optional<String> choiceNarrowerThan(int choices, Board position) {
        PencilMarks marks = PencilMarks.of(position);
        for (Cell cell : position.emptyCells()) {
            if (marks.at(cell).size() < choices) {
                return Optional.of(cell + " had " + counted(marks.at(cell).size(), "candidate"));
            }
        }
        for (Unit unit : position.units()) {
            for (int digit : UnitDomains.lacking(position, unit)) {
                int places = marks.places(unit, digit).size();
                if (places < choices) {
                    return Optional.of(unit + " had " + counted(places, "place") + " for " + digit);
                }
            }
        }
        return Optional.empty();
    }

    private static String counted(int count, String noun) {
        if (count == 0) {
            return "no " + noun;
        }
        return "just " + count + " " + noun + (count == 1 ? "" : "s");
    }
}
