package sudoku.puzzles;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_1;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_2;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PuzzleReaderTest {
    private static final String GRID = PROBLEM_1.board() + "\n";

    @Test
    void readsLinesAndGridsFromOneFileAndNamesThemByLine() throws IOException {
        String text = "# three puzzles\n" + PROBLEM_2.givens() + "\n\n" + GRID + "1000002003000004 # small";
        assertThat(read(text.getBytes(UTF_8))).containsExactly(
                new Puzzle("set.txt, line 2", PROBLEM_2.givens()),
                new Puzzle("set.txt, line 5", PROBLEM_1.givens()),
                new Puzzle("set.txt, line 17", "1.....2..3.....4"));
    }

    static List<byte[]> savedForms() {
        return List.of(("\uFEFF" + GRID).getBytes(UTF_8), GRID.getBytes(UTF_16), GRID.getBytes(UTF_16BE),
                ("\uFEFF" + GRID).getBytes(UTF_16LE), GRID.getBytes(UTF_16LE),
                GRID.replace("\n", "\r\n").getBytes(UTF_8), GRID.replace("\n", "\r").getBytes(UTF_8),
                GRID.replace('5', '５').replace(' ', '\u00A0').getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void howTheFileWasSavedChangesNothing(byte[] file) throws IOException {
        assertThat(read(file)).containsExactly(new Puzzle("set.txt, line 2", PROBLEM_1.givens()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.../..2/.3../...4  | line 2: Row 2 has 3 cells, but needs 4.
            1.../..2./.3..      | line 3: The grid ends after 3 of its 4 rows.
            1.../..2./.3?./...4 | line 3: '?' is not part of a puzzle.
            1.../..7./.3../...4 | line 1: r2c3 cannot hold 7
            /12345              | line 2: Found 5 cells.
            """)
    void aMistakeIsReportedWithItsLine(String lines, String message) {
        assertThatExceptionOfType(PuzzleFormatException.class)
                .isThrownBy(() -> read(lines.replace('/', '\n').getBytes(UTF_8)))
                .withMessageStartingWith("set.txt, " + message);
    }

    @Test
    void anOverlongLineIsRefused() {
        assertThatExceptionOfType(PuzzleFormatException.class)
                .isThrownBy(() -> read(".".repeat(10_001).getBytes(UTF_8)))
                .withMessageContaining("at most 10,000");
    }

    private static List<Puzzle> read(byte[] file) throws IOException {
        PuzzleReader reader = new PuzzleReader(new ByteArrayInputStream(file), "set.txt");
        List<Puzzle> puzzles = new ArrayList<>();
        for (Optional<Puzzle> next = reader.next(); next.isPresent(); next = reader.next()) {
            puzzles.add(next.get());
        }
        return puzzles;
    }
}
