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
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.Question;
import sudoku.kernel.exercise.Example;
import sudoku.logic.PencilMarks;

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
                .hint("Digit d is bit d, which is worth 1 << d. Bit 0 is never used.")).toList());
    }

    /** Whether a mask has exactly one bit. */
    public static CheckResult checkIsSingle(IntPredicate answer) {
        return Example.check(Answers.setsUpTo(9).map(digits -> Example
                .of("isSingle(" + Mask.of(digits) + ")", () -> answer.test(Mask.of(digits).bits()))
                .returns(digits.size() == 1).hint(digits.isEmpty() ? "The empty set is a contradiction, not a single."
                        : "Take away the lowest bit, and see whether any is left.")).toList());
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
                            actual -> "Keep the digits that are in two of the masks: not those seen once, nor three"
                                    + " times or more.");
        })));
    }

    /** A digit's places on a 4×4 board, as a mask of cells. */
    public static CheckResult checkPlacesMask(ToIntBiFunction<Board, Integer> answer) {
        return Exercise.check(PracticeBoards.solvable().filter(board -> board.size() == 4)
                .flatMap(board -> board.digits().stream().mapToObj(digit -> {
                    List<Cell> places = PencilMarks.of(board).places(board.cells(), digit);
                    return Answers.pencilled(board, "placesMask(board, " + digit + ")").returns(
                            Mask.of(places.stream().mapToInt(board.cells()::indexOf)),
                            copy -> new Mask(answer.applyAsInt(copy, digit)),
                            actual -> "Only empty cells count. r1c1 is bit 0, r1c4 is bit 3, and r2c1 is bit 4.");
                })));
    }
}
