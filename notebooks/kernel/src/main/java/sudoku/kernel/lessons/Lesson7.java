package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.Probe;
import sudoku.kernel.check.Question;
import sudoku.logic.PencilMarks;

/** Logic beyond singles. */
public final class Lesson7 {
    private Lesson7() {
    }

    /** An answer to the exercise on claiming. */
    @FunctionalInterface
    public interface Claiming {
        /** The cells that lose the digit. */
        List<Cell> claimedFrom(PencilMarks marks, Unit line, int digit);
    }

    /** An answer to the exercise on X-Wings. */
    @FunctionalInterface
    public interface XWingSpotter {
        /** Whether the two rows form one. */
        boolean isXWing(PencilMarks marks, int digit, Unit top, Unit bottom);
    }

    /** The cells of a box that lose a digit because a line has it only there. */
    public static CheckResult checkClaimedFrom(Claiming answer) {
        return Exercise.check(PracticeBoards.solvable().flatMap(board -> Stream.of(board.row(2), board.column(3))
                .flatMap(line -> digits(board).mapToObj(digit -> claimingProbe(board, line, digit, answer)))));
    }

    /** The digits of a unit's naked pairs. */
    public static CheckResult checkPairedDigits(BiFunction<PencilMarks, Unit, DigitSet> answer) {
        return Exercise.check(PracticeBoards.solvable().flatMap(board -> Answers.someUnits(board).map(unit -> {
            List<DigitSet> sets = unit.cells().stream().map(PencilMarks.of(board)::at).toList();
            DigitSet paired = sets.stream().filter(set -> set.size() == 2 && sets.indexOf(set) != sets.lastIndexOf(set))
                    .reduce(DigitSet.of(), DigitSet::union);
            return question(board, "pairedDigits(marks, " + unit + ")", unit).returns(paired,
                    copy -> answer.apply(PencilMarks.of(copy), unit),
                    actual -> actual.minus(paired).isEmpty()
                            ? "Look at every two cells, compare their sets with equals, and keep all the pairs."
                            : "A pair takes two different cells, each with the same two candidates and no more.");
        })));
    }

    /** Whether two rows have a digit in the same two columns and no others. */
    public static CheckResult checkIsXWing(XWingSpotter answer) {
        return Exercise.check(PracticeBoards.solvable().flatMap(board -> Stream.of(board.row(2), board.row(4))
                .flatMap(bottom -> digits(board).mapToObj(digit -> xWingProbe(board, digit, bottom, answer)))));
    }

    /** The digits of one domain that have support in a peer's. */
    public static CheckResult checkRevise(BinaryOperator<DigitSet> answer) {
        return Exercise.check(PracticeBoards.lawful().flatMap(board -> board.emptyCells().stream().limit(1).flatMap(
                cell -> board.peers(cell).stream().limit(3).map(peer -> reviseProbe(board, cell, peer, answer)))));
    }

    private static Probe claimingProbe(Board board, Unit line, int digit, Claiming answer) {
        List<Cell> places = PencilMarks.of(board).places(line, digit);
        List<Unit> boxes = places.stream().map(place -> board.unitsOf(place).get(2)).distinct().toList();
        List<Cell> victims = new ArrayList<>();
        if (boxes.size() == 1) {
            victims.addAll(PencilMarks.of(board).places(boxes.get(0), digit));
            victims.removeAll(places);
        }
        return question(board, "claimedFrom(marks, " + line + ", " + digit + ")", line).returns(victims,
                Answers.inReadingOrder(copy -> answer.claimedFrom(PencilMarks.of(copy), line, digit)), actual -> {
                    if (places.isEmpty()) {
                        return "The line has no place for this digit, so it claims nothing.";
                    }
                    return actual.stream().anyMatch(places::contains) ? "The line's own places keep the digit."
                            : "Find a box that holds all of the line's places, and return that box's other places.";
                });
    }

    private static Probe xWingProbe(Board board, int digit, Unit bottom, XWingSpotter answer) {
        Unit top = board.row(1);
        List<Integer> above = columns(board, top, digit);
        List<Integer> below = columns(board, bottom, digit);
        return question(board, "isXWing(marks, " + digit + ", " + top + ", " + bottom + ")", top, bottom)
                .returns(above.size() == 2 && above.equals(below),
                        copy -> answer.isXWing(PencilMarks.of(copy), digit, top, bottom),
                        actual -> "Each row needs exactly two places, and both columns must match. Here they are "
                                + above + " and " + below + ".");
    }

    private static Probe reviseProbe(Board board, Cell cell, Cell peer, BinaryOperator<DigitSet> answer) {
        // The cell keeps every digit, as at the start of AC-3, so that there is something to revise.
        DigitSet mine = board.digits();
        DigitSet theirs = board.isEmpty(peer) ? PencilMarks.of(board).at(peer) : DigitSet.of(board.digitAt(peer));
        return new Question(board, "revise(" + mine + ", " + theirs + ")", picture -> picture.ring(cell, peer)
                .pencil(List.of(cell, peer), one -> one.equals(cell) ? mine : theirs))
                .returns(Answers.digitsWhere(board, digit -> !theirs.without(digit).isEmpty()),
                        copy -> answer.apply(mine, theirs),
                        actual -> "Keep a digit so long as theirs has any other digit to go with it.");
    }

    private static Question question(Board board, String call, Unit... units) {
        return new Question(board, call, picture -> picture.pencil(PencilMarks.of(board)::at).shade(units));
    }

    private static List<Integer> columns(Board board, Unit row, int digit) {
        return PencilMarks.of(board).places(row, digit).stream().map(Cell::column).toList();
    }

    private static IntStream digits(Board board) {
        return IntStream.rangeClosed(1, board.size());
    }
}
