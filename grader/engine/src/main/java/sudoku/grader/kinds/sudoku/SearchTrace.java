package sudoku.grader.kinds.sudoku;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Move;
import sudoku.Unit;
import sudoku.logic.PencilMarks;
import sudoku.methods.CellDomains;
import sudoku.methods.UnitDomains;

/** What a search's first moves prove about it. It says nothing where they prove nothing. */
final class SearchTrace {
    /** A search that restarts also goes on from a position that has failed, but only from the first. */
    private static final int POSITIONS_TO_BE_SURE = 5;

    private final Map<String, List<Try>> triesByPosition = new HashMap<>();
    private final Map<String, String> goingsOn = new LinkedHashMap<>();
    private Optional<String> wideGuess = Optional.empty();
    private Optional<Move> solvedAt = Optional.empty();

    /** A digit that was placed in some position, and whether the search went any further with it. */
    private record Try(Move move, boolean followedUp) { }

    /** Replays the moves on the board. */
    SearchTrace(Board board, List<Move> moves) {
        for (int index = 0; index < moves.size(); index++) {
            Move move = moves.get(index);
            board.erase(move.cell());
            if (!move.erases()) {
                Move next = moves.get(Math.min(index + 1, moves.size() - 1));
                if (!move.byFill()) {
                    note(board, new Try(move, !next.erases() && !next.cell().equals(move.cell())));
                }
                board.place(move.cell(), move.digit());
                solvedAt = solvedAt.or(() -> Optional.of(move).filter(any -> board.isSolved()));
            }
        }
    }

    /** The move with which the board was first solved. */
    Optional<Move> solvedAt() {
        return solvedAt;
    }

    /** The first time that it turned to another cell after all of one cell's digits had failed, if that is a habit. */
    Optional<String> goingOnAfterFailure() {
        return goingsOn.values().stream().findFirst().filter(any -> goingsOn.size() >= POSITIONS_TO_BE_SURE);
    }

    /** The first time that it tried more digits in a cell than another choice would have had. */
    Optional<String> wideGuess() {
        return wideGuess;
    }

    private void note(Board position, Try now) {
        Move move = now.move();
        List<Try> tries = triesByPosition.computeIfAbsent(position.toLine(), any -> new ArrayList<>());
        if (!tries.isEmpty()) {
            Cell before = tries.get(tries.size() - 1).move().cell();
            DigitSet candidates = CellDomains.candidates(position, before);
            if (!before.equals(move.cell()) && candidates.minus(digitsIn(before, tries.stream())).isEmpty()
                    && !digitsIn(before, tries.stream().filter(Try::followedUp)).isEmpty()) {
                goingsOn.putIfAbsent(position.toLine(), "By move " + move.number() + " every candidate of " + before
                        + " had failed, so the board had no solution as it stood. Yet it went on to " + move.cell()
                        + ".");
            }
        }
        tries.add(now);
        int tried = digitsIn(move.cell(), tries.stream()).size();
        if (wideGuess.isEmpty() && tried > 1
                && !digitsIn(move.cell(), tries.stream().filter(Try::followedUp)).isEmpty()) {
            wideGuess = narrowerThan(tried, position).map(choice -> "By move " + move.number() + " it had tried "
                    + tried + " digits in " + move.cell() + ", while " + choice + ".");
        }
    }

    private static DigitSet digitsIn(Cell cell, Stream<Try> tries) {
        return DigitSet.of(tries.map(Try::move).filter(move -> move.cell().equals(cell))
                .mapToInt(Move::digit).toArray());
    }

    private static Optional<String> narrowerThan(int choices, Board position) {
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
        return count == 0 ? "no " + noun : "just " + count + " " + noun + (count == 1 ? "" : "s");
    }
}
