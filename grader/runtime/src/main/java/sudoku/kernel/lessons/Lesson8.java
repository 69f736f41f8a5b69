package sudoku.kernel.lessons;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.kernel.exercise.Example;
import sudoku.logic.PencilMarks;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.Question;

/** From sets to bits. */
public final class Lesson8 {
    /** A mask that prints in binary too. */
    private record Mask(int bits) {
        static Mask of(IntStream members) {
            return new Mask(members.map(member -> 1 << member).sum());
        }

        static Mask of(DigitSet digits) {
            return of(digits.stream());
        }

        int firstDifferenceFrom(Mask other) {
            return Integer.numberOfTrailingZeros(bits ^ other.bits);
        }

        @Override
        public String toString() {
            return bits + " (binary " + Integer.toBinaryString(bits) + ")";
        }
    }

    private Lesson8() {
    }

    /** A set of digits as a mask. */
    public static CheckResult checkMaskOf(ToIntFunction<DigitSet> answer) {
        return Example.check(Answers.setsUpTo(9).map(digits -> Example
                .of("maskOf(" + digits + ")", () -> new Mask(answer.applyAsInt(digits))).returns(Mask.of(digits))
                .hint(digits.isEmpty() ? "The empty set has no bit set." : "Counting from bit 0, this set has the bits "
                        + digits + " and no others.")).toList(), "DigitSet#hashCode");
    }

    /** Whether a mask has exactly one bit. */
    public static CheckResult checkIsSingle(IntPredicate answer) {
        return Example.check(Answers.setsUpTo(9).map(digits -> Example
                .of("isSingle(" + Mask.of(digits) + ")", () -> answer.test(Mask.of(digits).bits()))
                .returns(digits.size() == 1).hint("This is the mask of " + digits + ".")).toList());
    }

    /** The digits that are in exactly two of a unit's masks. */
    public static CheckResult checkExactlyTwice(ToIntFunction<int[]> answer) {
        return Exercise.check(PracticeBoards.solvable().flatMap(board -> Answers.someUnits(board).map(unit -> {
            PencilMarks marks = PencilMarks.of(board);
            int[] masks = unit.cells().stream().mapToInt(cell -> Mask.of(marks.at(cell)).bits()).toArray();
            Mask twice = Mask.of(Answers.digitsWhere(board, digit -> marks.places(unit, digit).size() == 2));
            return new Question(board, "exactlyTwice(" + Arrays.toString(masks) + ")",
                    picture -> picture.shade(unit).pencil(unit, marks::at))
                    .returns(twice, copy -> new Mask(answer.applyAsInt(masks.clone())),
                            actual -> twiceHint(masks, actual.firstDifferenceFrom(twice)));
        })));
    }

    /** A digit's places on a 4×4 board, as a mask of cells. */
    public static CheckResult checkPlacesMask(ToIntBiFunction<Board, Integer> answer) {
        return Exercise.check(PracticeBoards.solvable().filter(board -> board.size() == 4)
                .flatMap(board -> board.digits().stream().mapToObj(digit -> {
                    List<Cell> places = PencilMarks.of(board).places(board.cells(), digit);
                    Mask expected = Mask.of(places.stream().mapToInt(board.cells()::indexOf));
                    return Answers.pencilled(board, "placesMask(board, " + digit + ")").returns(expected,
                            copy -> new Mask(answer.applyAsInt(copy, digit)),
                            actual -> placesHint(board, actual.firstDifferenceFrom(expected)));
                })));
    }

    private static String twiceHint(int[] masks, int bit) {
        return "Bit " + bit + " is set in " + IntStream.of(masks).filter(mask -> (mask >> bit & 1) == 1).count()
                + " of the masks.";
    }

    private static String placesHint(Board board, int bit) {
        if (bit >= board.cells().size()) {
            return "Bit " + bit + " is set, but the cells are numbered from 0 to 15.";
        }
        Cell cell = board.cells().get(bit);
        return "Bit " + bit + " stands for " + cell + ". " + Hints.onCell(board, cell);
    }
}
