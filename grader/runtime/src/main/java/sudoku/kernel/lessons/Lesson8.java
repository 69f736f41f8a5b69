package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;
import sudoku.kernel.exercise.Example;
import sudoku.logic.PencilMarks;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.Probe;
import sudoku.runtime.check.Question;

/** From sets to bits. */
public final class Lesson8 {
    /** A mask that prints in binary too. */
    private record Mask(int bits) {
        /** The mask in which the bits with these numbers are set. */
        static Mask of(Iterable<Integer> members) {
            int bits = 0;
            for (int member : members) {
                bits |= 1 << member;
            }
            return new Mask(bits);
        }

        /** The number of the lowest bit in which the two differ. */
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
        List<Example> examples = new ArrayList<>();
        for (DigitSet digits : Answers.setsUpTo(9)) {
            examples.add(Example.of("maskOf(" + digits + ")", () -> new Mask(answer.applyAsInt(digits)))
                    .returns(Mask.of(digits))
                    .hint(maskHint(digits)));
        }
        // A DigitSet's hash code is its mask.
        return Example.check(examples, "DigitSet#hashCode");
    }

    /** Whether a mask has exactly one bit. */
    public static CheckResult checkIsSingle(IntPredicate answer) {
        List<Example> examples = new ArrayList<>();
        for (DigitSet digits : Answers.setsUpTo(9)) {
            Mask mask = Mask.of(digits);
            examples.add(Example.of("isSingle(" + mask + ")", () -> answer.test(mask.bits()))
                    .returns(digits.size() == 1)
                    .hint("This is the mask of " + digits + "."));
        }
        return Example.check(examples);
    }

    /** The digits that are in exactly two of a unit's masks. */
    public static CheckResult checkExactlyTwice(ToIntFunction<int[]> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.solvable()) {
            PencilMarks marks = PencilMarks.of(board);
            for (Unit unit : Questions.someUnits(board)) {
                probes.add(twiceProbe(marks, unit, answer));
            }
        }
        return Exercise.check(probes);
    }

    /** A digit's places on a 4×4 board, as a mask of cells. */
    public static CheckResult checkPlacesMask(ToIntBiFunction<Board, Integer> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.solvable()) {
            if (PracticeBoards.isSmall(board)) {
                for (int digit : board.digits()) {
                    probes.add(placesProbe(board, digit, answer));
                }
            }
        }
        return Exercise.check(probes);
    }

    private static Probe twiceProbe(PencilMarks marks, Unit unit, ToIntFunction<int[]> answer) {
        Board board = marks.board();
        int[] masks = unit.cells().stream().mapToInt(cell -> Mask.of(marks.at(cell)).bits()).toArray();
        Mask twice = Mask.of(Answers.digitsWhere(board.digits(), digit -> marks.places(unit, digit).size() == 2));
        String call = "exactlyTwice(" + Arrays.toString(masks) + ")";
        Question question = new Question(board, call, picture -> picture.shade(unit).pencil(unit, marks::at));
        return question.returns(twice, copy -> new Mask(answer.applyAsInt(masks.clone())),
                actual -> twiceHint(masks, actual.firstDifferenceFrom(twice)));
    }

    private static Probe placesProbe(Board board, int digit, ToIntBiFunction<Board, Integer> answer) {
        List<Cell> places = Answers.placesFor(board, board.cells(), digit);
        Mask expected = Mask.of(places.stream().map(board.cells()::indexOf).toList());
        Question question = Questions.pencilled(board, "placesMask(board, " + digit + ")");
        return question.returns(expected, copy -> new Mask(answer.applyAsInt(copy, digit)),
                actual -> placesHint(board, actual.firstDifferenceFrom(expected)));
    }

    private static String maskHint(DigitSet digits) {
        if (digits.isEmpty()) {
            return "The empty set has no bit set.";
        }
        return "Counting from bit 0, this set has the bits " + digits + " and no others.";
    }

    private static String twiceHint(int[] masks, int bit) {
        int count = 0;
        for (int mask : masks) {
            if ((mask & (1 << bit)) != 0) {
                count++;
            }
        }
        return "Bit " + bit + " is set in " + count + " of the masks.";
    }

    private static String placesHint(Board board, int bit) {
        if (bit >= board.cells().size()) {
            return "Bit " + bit + " is set, but the cells are numbered from 0 to 15.";
        }
        Cell cell = board.cells().get(bit);
        return "Bit " + bit + " stands for " + cell + ". " + Hints.onCell(board, cell);
    }
}
