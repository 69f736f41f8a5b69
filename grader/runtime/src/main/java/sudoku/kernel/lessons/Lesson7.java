package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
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
import sudoku.runtime.check.WrongAnswer;

/** Logic beyond singles. */
public final class Lesson7 {
    /** Two rows of one band, two of different bands, and two in the wrong order. */
    private static final List<RowPair> ROW_PAIRS = List.of(new RowPair(1, 2), new RowPair(1, 4), new RowPair(4, 3));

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

    private record RowPair(int top, int bottom) { }

    private Lesson7() {
    }

    /** The cells of a box that lose a digit because a line has it only there. */
    public static CheckResult checkClaimedFrom(Claiming answer) {
        List<Probe> probes = new ArrayList<>();
        for (PencilMarks marks : PracticeMarks.all()) {
            for (Unit unit : Questions.someUnits(marks.board())) {
                if (unit.kind() == Unit.Kind.BOX) {
                    continue;
                }
                for (int digit : marks.board().digits()) {
                    probes.add(claimingProbe(marks, unit, digit, answer));
                }
            }
        }
        return Exercise.check(probes);
    }

    /** The digits of a unit's naked pairs. */
    public static CheckResult checkPairedDigits(BiFunction<PencilMarks, Unit, DigitSet> answer) {
        List<Probe> probes = new ArrayList<>();
        for (PencilMarks marks : PracticeMarks.all()) {
            for (Unit unit : Questions.someUnits(marks.board())) {
                probes.add(pairsProbe(marks, unit, answer));
            }
        }
        return Exercise.check(probes);
    }

    /** Whether two rows have a digit in the same two columns and no others. */
    public static CheckResult checkIsXWing(XWingSpotter answer) {
        List<Probe> probes = new ArrayList<>();
        for (PencilMarks marks : PracticeMarks.all()) {
            Board board = marks.board();
            for (RowPair rows : ROW_PAIRS) {
                for (int digit : board.digits()) {
                    probes.add(xWingProbe(marks, digit, board.row(rows.top()), board.row(rows.bottom()), answer));
                }
            }
        }
        return Exercise.check(probes);
    }

    /** The digits of one domain that have support in a peer's. */
    public static CheckResult checkRevise(BinaryOperator<DigitSet> answer) {
        List<DigitSet> sets = Answers.setsUpTo(3);
        sets.add(DigitSet.of(9));
        sets.add(DigitSet.upTo(9));
        List<Example> examples = new ArrayList<>();
        for (DigitSet mine : sets) {
            for (DigitSet theirs : sets) {
                DigitSet supported = Answers.digitsWhere(mine, digit -> !theirs.without(digit).isEmpty());
                examples.add(Example.of("revise(" + mine + ", " + theirs + ")", () -> answer.apply(mine, theirs))
                        .returns(supported)
                        .hint(supportHint(theirs)));
            }
        }
        return Example.check(examples);
    }

    private static Probe claimingProbe(PencilMarks marks, Unit line, int digit, Claiming answer) {
        List<Cell> places = marks.places(line, digit);
        List<Unit> boxes = places.stream().map(place -> Answers.boxOf(marks.board(), place)).distinct().toList();
        List<Cell> losing = new ArrayList<>();
        if (boxes.size() == 1) {
            losing.addAll(marks.places(boxes.get(0), digit));
            losing.removeAll(places);
        }
        PencilMarks copy = marks.copy();
        Question question = question(marks, "claimedFrom(marks, " + line + ", " + digit + ")", line);
        Probe probe = question.lists(losing, board -> answer.claimedFrom(copy, line, digit),
                actual -> claimingHint(marks, line, digit, boxes, Hints.differing(actual, losing)));
        return leavingUnchanged(probe, marks, copy);
    }

    private static Probe pairsProbe(PencilMarks marks, Unit unit, BiFunction<PencilMarks, Unit, DigitSet> answer) {
        DigitSet paired = pairedDigits(marks, unit);
        PencilMarks copy = marks.copy();
        Question question = question(marks, "pairedDigits(marks, " + unit + ")", unit);
        Probe probe = question.returns(paired, board -> answer.apply(copy, unit),
                actual -> pairHint(marks, unit, Hints.differing(actual, paired)));
        return leavingUnchanged(probe, marks, copy);
    }

    private static Probe xWingProbe(PencilMarks marks, int digit, Unit top, Unit bottom, XWingSpotter answer) {
        List<Integer> above = marks.places(top, digit).stream().map(Cell::column).toList();
        List<Integer> below = marks.places(bottom, digit).stream().map(Cell::column).toList();
        boolean isXWing = above.size() == 2 && above.equals(below);
        PencilMarks copy = marks.copy();
        Question question = question(marks, "isXWing(marks, " + digit + ", " + top + ", " + bottom + ")", top, bottom);
        Probe probe = question.returns(isXWing, board -> answer.isXWing(copy, digit, top, bottom),
                actual -> "The marks have " + digit + " in columns " + above + " of " + top + ", and in columns "
                        + below + " of " + bottom + ".");
        return leavingUnchanged(probe, marks, copy);
    }

    private static Question question(PencilMarks marks, String call, Unit... shaded) {
        return new Question(marks.board(), call, picture -> picture.pencil(marks::at).shade(shaded));
    }

    /** The probe, which gives the answer this copy of the marks. It now also fails an answer that changes them. */
    private static Probe leavingUnchanged(Probe probe, PencilMarks marks, PencilMarks copy) {
        return new Probe(probe.call(), probe.size(), probe.expected(), probe.given(), () -> {
            Optional<WrongAnswer> mistake = probe.attempt().call();
            if (areAlike(marks, copy)) {
                return mistake;
            }
            return Optional.of(WrongAnswer.drawn("It changed the marks.",
                    "This method only looks. Leave the crossing out to its caller.", marks.picture(), copy.picture()));
        });
    }

    private static boolean areAlike(PencilMarks one, PencilMarks other) {
        return one.board().toLine().equals(other.board().toLine())
                && one.board().cells().stream().allMatch(cell -> one.at(cell).equals(other.at(cell)));
    }

    private static DigitSet pairedDigits(PencilMarks marks, Unit unit) {
        List<DigitSet> sets = unit.cells().stream().map(marks::at).toList();
        DigitSet paired = DigitSet.of();
        for (DigitSet set : sets) {
            if (set.size() == 2 && Collections.frequency(sets, set) > 1) {
                paired = paired.union(set);
            }
        }
        return paired;
    }

    private static String claimingHint(PencilMarks marks, Unit line, int digit, List<Unit> boxes, Cell cell) {
        if (boxes.isEmpty()) {
            return "The line has no place for this digit, so it claims nothing.";
        }
        if (!marks.at(cell).contains(digit)) {
            return "The marks of " + cell + " have no " + digit + " to lose.";
        }
        if (boxes.size() > 1) {
            return "The line's places, " + marks.places(line, digit) + ", are not all in one box.";
        }
        if (line.contains(cell)) {
            return cell + " is one of the line's own places, which keep the digit.";
        }
        Unit box = boxes.get(0);
        String where = box.contains(cell) ? "in the rest of that box, and has the digit" : "outside that box";
        return "All the line's places are in " + box + ". " + cell + " is " + where + ".";
    }

    private static String pairHint(PencilMarks marks, Unit unit, int digit) {
        if (digit > marks.board().size() || marks.places(unit, digit).isEmpty()) {
            return "The marks of " + unit + " have no " + digit + ".";
        }
        List<String> places = marks.places(unit, digit).stream().map(cell -> cell + " " + marks.at(cell)).toList();
        return "The marks of " + unit + " have " + digit + " at " + String.join(" and ", places) + ".";
    }

    private static String supportHint(DigitSet theirs) {
        return switch (theirs.size()) {
            case 0 -> "Here theirs is empty, so it has nothing to go with any digit.";
            case 1 -> "Here theirs has only " + theirs.only() + ", which supports every digit but itself.";
            default -> "Here theirs has several digits, so for any digit of mine it has a different one.";
        };
    }
}
