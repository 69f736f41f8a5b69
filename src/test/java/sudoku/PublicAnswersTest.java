package sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.logic.Technique.CLAIMING;
import static sudoku.logic.Technique.HIDDEN_PAIR;
import static sudoku.logic.Technique.NAKED_PAIR;
import static sudoku.logic.Technique.NAKED_SINGLE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.fast.FastSolver;
import sudoku.logic.Candidate;
import sudoku.logic.Deduction;
import sudoku.logic.LogicSolver;
import sudoku.logic.PencilMarks;
import sudoku.logic.Technique;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.PuzzleReader;

/** Other people's puzzles and answers, which are not part of the kit. docs/performance.md has the command. */
@EnabledIfSystemProperty(named = "puzzles", matches = ".+", disabledReason = "-Dpuzzles=DIR names no folder")
class PublicAnswersTest {
    private static final FastSolver FAST = new FastSolver();

    @ParameterizedTest
    @CsvSource({"sets/17clue_49158.txt, 49158", "sets/top95.txt, 95", "sets/top1465.sdm, 1465",
        "sets/forum_hardest_1106.txt, 375", "sets/4x4_100.txt, 100", "sets/16x16_100.txt, 100",
        "formats/bom_zeros.sdk, 1", "formats/plain.sdk, 1", "formats/plain.ss, 1", "formats/trailing_notes.ss, 1",
        "formats/easy.opensudoku, 100", "formats/euler96_sudoku.txt, 50", "formats/kaggle_with_header.csv, 100",
        "formats/sudocue_snow2005.sdm, 100"})
    void everyPuzzleIsReadAndSolved(String file, int count) throws IOException {
        assertThat(read(file)).hasSize(count).allMatch(puzzle -> !puzzle.board().isFull()).allSatisfy(puzzle -> {
            Board board = puzzle.board();
            assertThat(FAST.count(board, 2)).isEqualTo(1);
            FAST.solve(board);
            assertThat(board.isSolved()).isTrue();
        });
    }

    @Test
    void eulersSumComesOut() throws IOException {
        assertThat(read("formats/euler96_sudoku.txt").stream().mapToInt(puzzle -> Integer.parseInt(
                FAST.solutions(puzzle.givens(), 1).first().orElseThrow().substring(0, 3))).sum()).isEqualTo(24702);
    }

    @Test
    void solutionCountsAreTdokus() throws IOException {
        String file = "answers/tdoku_test_puzzles.txt";
        assertThat(read(file).stream().map(puzzle -> Long.toString(FAST.count(puzzle.board(), 10_000))))
                .hasSize(43).isEqualTo(lines(file).map(line -> line.split(":")[1]).toList());
    }

    @Test
    void levelsAreQqwings() throws IOException {
        assertThat(read("sets/17clue_49158.txt").parallelStream().map(PublicAnswersTest::level).toList())
                .isEqualTo(lines("answers/17clue_qqwing_difficulty.txt").toList());
    }

    @ParameterizedTest
    @CsvSource({"0000, NAKED_SINGLE, 37", "0003, NAKED_SINGLE, 35", "0002, HIDDEN_SINGLE_IN_, 36",
        "0100, POINTING, 36", "0101, CLAIMING, 36", "0200, NAKED_PAIR, 27", "0201, NAKED_TRIPLE, 27",
        "0202, NAKED_QUAD, 11", "0210, HIDDEN_PAIR, 27", "0211, HIDDEN_TRIPLE, 27", "0212, HIDDEN_QUAD, 17",
        "0300, X_WING, 11", "0301, SWORDFISH, 11", "0302, JELLYFISH, 12", "0800, XY_WING, 9", "0801, XYZ_WING, 16"})
    void hodokusCasesPass(String code, String techniques, int count) throws IOException {
        assertThat(lines("answers/reglib-1.3.txt").filter(line -> line.startsWith(":" + code))).hasSize(count)
                .allSatisfy(line -> {
                    String[] fields = line.split(":", -1);
                    PencilMarks marks = PencilMarks.of(Board.parse(fields[3]));
                    candidates(fields[4]).forEach(gone -> marks.crossOut(gone.cell(), gone.digit()));
                    assertThat(Technique.ALL.stream().filter(technique -> technique.name().startsWith(techniques))
                            .flatMap(technique -> technique.find(marks).stream()).map(PublicAnswersTest::result))
                            .contains(candidates(fields[5] + " " + fields[6]));
                });
    }

    private static String level(Puzzle puzzle) {
        Set<Technique> intermediate = EnumSet.of(NAKED_PAIR, HIDDEN_PAIR);
        intermediate.addAll(Technique.upTo(CLAIMING));
        Board board = puzzle.board();
        if (new LogicSolver(Set.of(NAKED_SINGLE)).run(board).isSolved()) {
            return "Simple";
        }
        if (new LogicSolver(Technique.SINGLES).run(board).isSolved()) {
            return "Easy";
        }
        return new LogicSolver(intermediate).run(board).isSolved() ? "Intermediate" : "Expert";
    }

    private static Set<Candidate> result(Deduction deduction) {
        return deduction.placement().map(Set::of).orElse(Set.copyOf(deduction.crossedOut()));
    }

    /** Each is written as digit, row, column. */
    private static Set<Candidate> candidates(String field) {
        return Stream.of(field.split(" ")).filter(word -> !word.isEmpty())
                .map(word -> new Candidate(new Cell(word.charAt(1) - '0', word.charAt(2) - '0'), word.charAt(0) - '0'))
                .collect(Collectors.toSet());
    }

    private static List<Puzzle> read(String file) throws IOException {
        try (InputStream input = Files.newInputStream(Path.of(System.getProperty("puzzles"), file))) {
            return new PuzzleReader(input, file).readAll();
        }
    }

    private static Stream<String> lines(String file) throws IOException {
        return Files.readAllLines(Path.of(System.getProperty("puzzles"), file), StandardCharsets.ISO_8859_1).stream();
    }
}
