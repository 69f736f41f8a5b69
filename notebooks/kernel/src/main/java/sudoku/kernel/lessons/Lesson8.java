package sudoku.kernel.lessons;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.Probe;
import sudoku.kernel.check.Question;
import sudoku.logic.PencilMarks;

/** From sets to bits. */
public final class Lesson8 {
    /** A mask that prints in binary too. */
    private record Mask(int bits) {
        static Mask of(IntStream members) {
            return new Mask(members.map(member -> 1 << member).sum());
        }

        static Mask of(DigitSet digits) {
            return of(IntStream.rangeClosed(1, 9).filter(digits::contains));
        }

        @Override
        public String toString() {
            return bits + " (binary " + Integer.toBinaryString(bits) + ")";
        }
    }

    @FunctionalInterface
    private interface AboutCell {
        Probe probe(Board board, Cell cell, DigitSet candidates);
    }

    private Lesson8() {
    }

    /** A set of digits as a mask. */
    public static CheckResult checkMaskOf(ToIntFunction<DigitSet> answer) {
        return onCells((board, cell, candidates) -> Answers.about(board, cell, "maskOf(" + candidates + ")")
                .returns(Mask.of(candidates), copy -> new Mask(answer.applyAsInt(candidates)),
                        actual -> "Digit d is bit d, which is worth 1 << d. Bit 0 is never used."));
    }

    /** Whether a mask has exactly one bit. */
    public static CheckResult checkIsSingle(IntPredicate answer) {
        return onCells((board, cell, candidates) -> Answers.about(board, cell, "isSingle(" + Mask.of(candidates) + ")")
                .returns(candidates.size() == 1, copy -> answer.test(Mask.of(candidates).bits()),
                        actual -> candidates.isEmpty() ? "The empty set is a contradiction, not a single."
                                : "Take away the lowest bit, and see whether any is left."));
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
                            actual -> "Leave out the digits seen three times or more. Update thrice first, then twice,"
                                    + " then once.");
        })));
    }

    /** A digit's places on a 4×4 board, as a mask of cells. */
    public static CheckResult checkPlacesMask(ToIntBiFunction<Board, Integer> answer) {
        return Exercise.check(PracticeBoards.solvable().filter(board -> board.size() == 4)
                .flatMap(board -> Stream.of(1, 4).map(digit -> {
                    List<Cell> places = PencilMarks.of(board).places(board.cells(), digit);
                    return Answers.pencilled(board, "placesMask(board, " + digit + ")").returns(
                            Mask.of(places.stream().mapToInt(board.cells()::indexOf)),
                            copy -> new Mask(answer.applyAsInt(copy, digit)),
                            actual -> "Only empty cells count. r1c1 is bit 0, r1c4 is bit 3, and r2c1 is bit 4.");
                })));
    }

    private static CheckResult onCells(AboutCell about) {
        return Exercise.check(PracticeBoards.lawful().flatMap(board -> board.emptyCells().stream().limit(3)
                .map(cell -> about.probe(board, cell, PencilMarks.of(board).at(cell)))));
    }
}
