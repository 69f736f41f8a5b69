package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;
import sudoku.kernel.exercise.Example;
import sudoku.logic.PencilMarks;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.Probe;
import sudoku.runtime.check.Question;
import sudoku.runtime.check.WrongAnswer;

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
        return Exercise.check(PracticeMarks.all().flatMap(marks -> Answers.someUnits(marks.board())
                .filter(line -> line.kind() != Unit.Kind.BOX).flatMap(line -> marks.board().digits().stream()
                        .mapToObj(digit -> claimingProbe(marks, line, digit, answer)))));
    }

    /** The digits of a unit's naked pairs. */
    public static CheckResult checkPairedDigits(BiFunction<PencilMarks, Unit, DigitSet> answer) {
        return Exercise.check(PracticeMarks.all().flatMap(marks -> Answers.someUnits(marks.board()).map(unit -> {
            List<DigitSet> sets = unit.cells().stream().map(marks::at).toList();
            DigitSet paired = sets.stream().filter(set -> set.size() == 2 && sets.indexOf(set) != sets.lastIndexOf(set))
                    .reduce(DigitSet.of(), DigitSet::union);
            return leaving(marks, copy -> question(marks, "pairedDigits(marks, " + unit + ")", unit).returns(paired,
                    board -> answer.apply(copy, unit),
                    actual -> pairHint(marks, unit, Hints.differing(actual, paired))));
        })));
    }

    /** Whether two rows have a digit in the same two columns and no others. */
    public static CheckResult checkIsXWing(XWingSpotter answer) {
        return Exercise.check(PracticeMarks.all()
                .flatMap(marks -> Stream.of(List.of(1, 2), List.of(1, 4), List.of(4, 3))
                .flatMap(rows -> marks.board().digits().stream().mapToObj(digit -> xWingProbe(marks, digit,
                        marks.board().row(rows.get(0)), marks.board().row(rows.get(1)), answer)))));
    }

    /** The digits of one domain that have support in a peer's. */
    public static CheckResult checkRevise(BinaryOperator<DigitSet> answer) {
        List<DigitSet> sets = Stream.concat(Answers.setsUpTo(3), Stream.of(DigitSet.of(9), DigitSet.upTo(9))).toList();
        return Example.check(sets.stream().flatMap(mine -> sets.stream().map(theirs -> Example
                .of("revise(" + mine + ", " + theirs + ")", () -> answer.apply(mine, theirs))
                .returns(DigitSet.of(mine.stream().filter(digit -> !theirs.without(digit).isEmpty()).toArray()))
                .hint(supportHint(theirs)))).toList());
    }

    private static String supportHint(DigitSet theirs) {
        return switch (theirs.size()) {
            case 0 -> "Here theirs is empty, so it has nothing to go with any digit.";
            case 1 -> "Here theirs has only " + theirs.only() + ", which supports every digit but itself.";
            default -> "Here theirs has several digits, so for any digit of mine it has a different one.";
        };
    }

    private static String pairHint(PencilMarks marks, Unit unit, int digit) {
        if (digit > marks.board().size() || marks.places(unit, digit).isEmpty()) {
            return "The marks of " + unit + " have no " + digit + ".";
        }
        return "The marks of " + unit + " have " + digit + " at " + marks.places(unit, digit).stream()
                .map(cell -> cell + " " + marks.at(cell)).collect(Collectors.joining(" and ")) + ".";
    }

    private static String claimingHint(PencilMarks marks, Unit line, int digit, List<Unit> boxes, Cell cell) {
        if (boxes.isEmpty()) {
            return "The line has no place for this digit, so it claims nothing.";
        } else if (!marks.at(cell).contains(digit)) {
            return "The marks of " + cell + " have no " + digit + " to lose.";
        } else if (boxes.size() > 1) {
            return "The line's places, " + marks.places(line, digit) + ", are not all in one box.";
        } else if (line.contains(cell)) {
            return cell + " is one of the line's own places, which keep the digit.";
        }
        return "All the line's places are in " + boxes.get(0) + ". " + cell + (boxes.get(0).contains(cell)
                ? " is in the rest of that box, and has the digit." : " is outside that box.");
    }

    private static Probe claimingProbe(PencilMarks marks, Unit line, int digit, Claiming answer) {
        List<Cell> places = marks.places(line, digit);
        List<Unit> boxes = places.stream().map(place -> marks.board().unitsOf(place).get(2)).distinct().toList();
        List<Cell> victims = new ArrayList<>();
        if (boxes.size() == 1) {
            victims.addAll(marks.places(boxes.get(0), digit));
            victims.removeAll(places);
        }
        return leaving(marks, copy -> question(marks, "claimedFrom(marks, " + line + ", " + digit + ")", line)
                .lists(victims, board -> answer.claimedFrom(copy, line, digit),
                        actual -> claimingHint(marks, line, digit, boxes, Hints.differing(actual, victims))));
    }

    private static Probe xWingProbe(PencilMarks marks, int digit, Unit top, Unit bottom, XWingSpotter answer) {
        List<Integer> above = marks.places(top, digit).stream().map(Cell::column).toList();
        List<Integer> below = marks.places(bottom, digit).stream().map(Cell::column).toList();
        String call = "isXWing(marks, " + digit + ", " + top + ", " + bottom + ")";
        return leaving(marks, copy -> question(marks, call, top, bottom).returns(
                above.size() == 2 && above.equals(below), board -> answer.isXWing(copy, digit, top, bottom),
                actual -> "The marks have " + digit + " in columns " + above + " of " + top + ", and in columns "
                        + below + " of " + bottom + "."));
    }

    /** Makes a probe on a copy of the marks, which the answer must leave as they are. */
    private static Probe leaving(PencilMarks marks, Function<PencilMarks, Probe> probeOn) {
        PencilMarks copy = marks.copy();
        Probe probe = probeOn.apply(copy);
        return new Probe(probe.call(), probe.size(), probe.expected(), probe.given(), () -> {
            Optional<WrongAnswer> mistake = probe.attempt().call();
            boolean unchanged = copy.board().toLine().equals(marks.board().toLine())
                    && marks.board().cells().stream().allMatch(cell -> copy.at(cell).equals(marks.at(cell)));
            return unchanged ? mistake : Optional.of(WrongAnswer.drawn("It changed the marks.",
                    "This method only looks. Leave the crossing out to its caller.", marks.picture(), copy.picture()));
        });
    }

    private static Question question(PencilMarks marks, String call, Unit... units) {
        return new Question(marks.board(), call, picture -> picture.pencil(marks::at).shade(units));
    }
}
