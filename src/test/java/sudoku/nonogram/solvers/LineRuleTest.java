package sudoku.nonogram.solvers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.nonogram.Clue;
import sudoku.nonogram.Mark;
import sudoku.nonogram.Marks;

class LineRuleTest {
    @Test
    void onEveryShortLineBothRulesAgreeWithAListOfItsPlacements() {
        for (int length = 1; length <= 6; length++) {
            List<Marks> lines = allLines(length);
            Map<Clue, List<Marks>> placements = lines.stream().filter(line -> !line.contains(Mark.UNKNOWN))
                    .collect(Collectors.groupingBy(Clue::of));
            placements.forEach((clue, all) -> lines.forEach(known -> {
                List<Marks> fitting = all.stream().filter(each -> agreed(List.of(each, known), each::get)
                        .equals(known)).sorted(Comparator.comparing(Marks::toString)).toList();

                assertThat(LineRule.COMPLETE.apply(clue, known)).as("%s on %s", clue, known)
                        .isEqualTo(fitting.stream().findFirst().map(first -> agreed(fitting, first::get)));
                assertThat(LineRule.OVERLAP.apply(clue, known)).as("%s on %s", clue, known)
                        .isEqualTo(fitting.stream().findFirst()
                                .map(first -> overlap(first, fitting.get(fitting.size() - 1), known)));
            }));
        }
    }

    @ParameterizedTest
    @CsvSource({"4, ?????, ?###?, ?###?", "1 1, ??#??, ??#??, ?.#.?"})
    void theExamplesOfTheHandOutHold(String runs, String known, String byOverlap, String byLineLogic) {
        Clue clue = new Clue(List.of(runs.split(" ")).stream().map(Integer::valueOf).toList());

        assertThat(LineRule.OVERLAP.apply(clue, Marks.parse(known))).contains(Marks.parse(byOverlap));
        assertThat(LineRule.COMPLETE.apply(clue, Marks.parse(known))).contains(Marks.parse(byLineLogic));
    }

    @Test
    void theRuleInBitsIsTheCompleteOneUpToTheLongestLineThatItTakes() {
        Random random = new Random(1993);
        for (int trial = 0; trial < 5_000; trial++) {
            int length = trial % 2 == 0 ? BitLine.LONGEST : 1 + random.nextInt(BitLine.LONGEST);
            double share = random.nextDouble();
            Marks picture = marks(length, cell -> random.nextDouble() < share ? Mark.FILLED : Mark.EMPTY);
            Marks known = marks(length, cell -> random.nextInt(60) == 0 ? Mark.values()[random.nextInt(3)]
                    : random.nextInt(4) == 0 ? picture.get(cell) : Mark.UNKNOWN);
            BitLine bits = new BitLine(Clue.of(picture), length);

            Optional<Marks> found = Optional.of(bits)
                    .filter(rule -> rule.fits(maskOf(known, Mark.FILLED), maskOf(known, Mark.EMPTY)))
                    .map(rule -> marks(length, cell -> (rule.canBeEmpty() >> cell & 1) == 0 ? Mark.FILLED
                            : (rule.canBeFilled() >> cell & 1) == 0 ? Mark.EMPTY : Mark.UNKNOWN));

            assertThat(found).as("%s on %s", Clue.of(picture), known)
                    .isEqualTo(LineRule.COMPLETE.apply(Clue.of(picture), known));
        }
    }

    private static List<Marks> allLines(int length) {
        List<Marks> lines = new ArrayList<>();
        for (int code = 0; code < Math.pow(3, length); code++) {
            String digits = "0".repeat(length) + Integer.toString(code, 3);
            lines.add(marks(length, cell -> Mark.values()[digits.charAt(digits.length() - 1 - cell) - '0']));
        }
        return lines;
    }

    private static Marks agreed(List<Marks> lines, IntFunction<Mark> mark) {
        return marks(lines.get(0).size(), cell ->
                lines.stream().allMatch(line -> line.get(cell) == mark.apply(cell)) ? mark.apply(cell) : Mark.UNKNOWN);
    }

    /** Two cells are in the same run or gap if they have the same mark, and as many runs have started by then. */
    private static Marks overlap(Marks leftmost, Marks rightmost, Marks known) {
        return marks(known.size(), cell -> leftmost.get(cell) == rightmost.get(cell)
                && Clue.of(leftmost.subList(0, cell + 1)).runs().size()
                        == Clue.of(rightmost.subList(0, cell + 1)).runs().size() ? leftmost.get(cell)
                : known.get(cell));
    }

    private static Marks marks(int length, IntFunction<Mark> markOf) {
        return Marks.of(IntStream.range(0, length).mapToObj(markOf).toList());
    }

    private static long maskOf(Marks line, Mark mark) {
        return IntStream.range(0, line.size()).filter(cell -> line.get(cell) == mark).mapToLong(cell -> 1L << cell)
                .sum();
    }
}
