package sudoku.puzzles;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_1;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_2;
import static sudoku.puzzles.Written.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleReaderTest {
    private static final String GRID = PROBLEM_1.board() + "\n";
    private static final String LINE = PROBLEM_1.givens();
    private static final List<Puzzle> EVERY_SIZE =
            Stream.of(4, 9, 16, 25).map(size -> new Generator(size, Order.ANYTHING, 1).puzzle(1)).toList();

    @ParameterizedTest
    @EnumSource
    void readsEveryFormAtEverySize(Written form) throws IOException {
        for (Puzzle puzzle : EVERY_SIZE) {
            assertThat(read(form.of(puzzle) + form.of(puzzle) + "\n" + form.of(puzzle)))
                    .containsExactly(puzzle.givens(), puzzle.givens(), puzzle.givens());
        }
    }

    @Test
    void readsLinesAndGridsFromOneFileAndNamesThemByLine() throws IOException {
        String text = "# three puzzles\n" + PROBLEM_2.givens() + "\n\n" + GRID + "1000002003000004 # small";
        assertThat(read(text.getBytes(UTF_8))).containsExactly(
                new Puzzle("set.txt, line 2", PROBLEM_2.givens()),
                new Puzzle("set.txt, line 5", LINE),
                new Puzzle("set.txt, line 17", "1.....2..3.....4"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Problem 1", "1994", "2024", "12", "3.4", "2026-12-25", "25.12.2026", "No. 1234567",
        "***********", "________________", "=== 12 ===", "...", "[Puzzle]", "#A someone", "// 123456789", "問題１",
        "A bad idea, 4 of 9", "Game 10001", "2001 a space odyssey", "id,puzzle,solution,clues", "Puzzle,1,Rating,3",
        "Contents ................ 5", "sep=;", "Logical Challenge", "==== 1 ====", "~~~~1~~~~",
        "Scores [10, 20, 30, 40]"})
    void proseAroundAPuzzleChangesNothing(String prose) throws IOException {
        for (Written form : Written.values()) {
            assertThat(read(prose + "\n" + form.of(PROBLEM_1) + prose)).as(form.name()).containsExactly(LINE);
        }
    }

    static List<Arguments> savedForms() {
        return List.of(arguments("\uFEFF" + GRID, "UTF-8"), arguments(GRID, "UTF-16"),
                arguments("\uFEFF" + GRID, "UTF-16LE"), arguments(GRID.replace("\n", "\r\n"), "UTF-8"),
                arguments(GRID.replace("\n", "\r"), "UTF-8"), arguments(GRID.replace('5', '５'), "Shift_JIS"),
                arguments(GRID.replace('5', '５').replace(' ', '\u00A0'), "UTF-8"),
                arguments(GRID.replace(' ', '\u00A0'), "windows-1252"));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void howTheFileWasSavedChangesNothing(String text, Charset charset) throws IOException {
        assertThat(new PuzzleReader(new ByteArrayInputStream(text.getBytes(charset)), "set.txt", charset).readAll())
                .containsExactly(new Puzzle("set.txt, line 2", LINE));
    }

    @Test
    void utf16IsNotTakenForAFileWithNoPuzzles() {
        assertThatExceptionOfType(PuzzleFormatException.class).isThrownBy(() -> read(GRID.getBytes(UTF_16)))
                .withMessageContaining("another encoding");
    }

    @Test
    void readsOpenSudokuHoweverItIsLaidOut() throws IOException {
        String game = "<game data='" + LINE.replace('.', '0') + "'/>";
        assertThat(read("\n<?xml version='1.0'?><opensudoku><!-- " + game + " -->" + game.repeat(200)
                + "</opensudoku> Thanks!")).hasSize(200).containsOnly(LINE);
        assertRefused("\n<opensudoku>\n" + game.replace("00", "0"), "line 3: A board has 16, 81");
        assertRefused("<opensudoku>\n" + game + "\n<game", "line 3: The XML is damaged.");
        assertRefused("<?xml version='1.0'?><!DOCTYPE a [<!ENTITY e 'x'>]><opensudoku>&e;", "line 1: The XML is");
    }

    @ParameterizedTest
    @ValueSource(strings = {"?", "·", "□"})
    void aPuzzleWithAnUnknownBlankIsNotSkipped(String blank) {
        for (Written form : List.of(Written.LINE, Written.ROWS, Written.BANDS_APART)) {
            assertRefused(LINE + "\n" + form.of(PROBLEM_2).strip().replace(".", blank), "line 2: '" + blank + "' is");
        }
    }

    @Test
    void aDigitThatHoDoKuMarksAsPlacedIsAGiven() throws IOException {
        assertThat(read(":0001:1:" + LINE.replace("5", "+5") + ":::")).containsExactly(LINE);
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 8, 12})
    void aSizeThatTheKitLacksIsNamed(int size) {
        String row = "1,_,2,_,3" + ",_".repeat(size - 5) + "\n";
        String cause = "This grid is %1$d cells wide, and %1$d×%1$d is not a size that the kit has.".formatted(size);
        assertRefused(size + " 2 3\n" + row.repeat(size), "line 2: " + cause);
        assertRefused(row.repeat(size).replaceAll("[,\n]", ""), "line 1: " + cause);
    }

    @Test
    void theProgressSavedInAnSdkFileIsNotAnotherPuzzle() throws IOException {
        assertThat(read("[Puzzle]\n" + Written.ROWS.of(PROBLEM_1) + "[State]\n" + Written.ROWS.of(PROBLEM_2)))
                .containsExactly(LINE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ,,,/1,,,/,,,/,,2,            | ....1.........2.
            1,,,/,,,/,,2,/,,,/,,,        | 1.........2.....
            Title,,,/,,,/1,,,/,,,/,,,/,,,2 | 1..............2
            ****/1.../..../..../...2/**** | 1..............2
            ****/1***/****/***2          | ....1..........2
            1.0,,,/,,,/,,,/,,,2.0        | 1..............2
            1... first row/..../..../...2 | 1..............2
            1.../ /..../ /..../ /...2    | 1..............2
            """)
    void findsAGridAmongEmptyRows(String lines, String givens) throws IOException {
        assertThat(read(lines.replace('/', '\n'))).containsExactly(givens);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.../..2/.3../...4            | line 2: This row has 3 cells, but needs 4.
            1../..2./.3../...4            | line 4: The grid that starts on line 2 ends after 3 of its 4 rows.
            1.../..2./.3..                | line 3: The grid that starts on line 1 ends after 3 of its 4 rows.
            1.../..2./.3..//1.../..2./..../...4 | line 3: The grid that starts on line 1 ends after 3 of its 4 rows.
            1.../..2./.3../...4/2...      | line 5: The grid that starts on line 1 has its 4 rows already
            1.../..2./.3?./...4           | line 3: '?' is not part of a puzzle.
            1.x./..2./.3../...4           | line 1: 'x' is an empty cell only in a puzzle that writes every
            1.../..7./.3../...4           | line 2: r2c3 cannot hold 7
            1,,,/,,2/,3,,/,,,4            | line 2: This row has 3 cells, but needs 4.
            1,,,/,,2,/?,,,/,,,4           | line 3: '?' is not part of a puzzle.
            1,,,/,#REF!,2,/,3,,/,,,4      | line 2: '#' is not part of a puzzle.
            ,,,/1,,,/,,,/,,2,/,,,         | line 2: Cannot tell which of the empty rows
            1..4..1..3..4..3/1..4..1..3..4.. | line 2: Found 15 cells
            1..4..1..3..4.. 3             | line 1: Found 15 cells
            1..4..1..3..7..3              | line 1: r4c1 cannot hold 7
            3,7.00000430400096E+79,6.7E+80 | line 1: A spreadsheet has rounded this puzzle
            """)
    void aMistakeIsReportedWithItsLine(String lines, String message) {
        assertRefused(lines.replace('/', '\n'), message);
    }

    @Test
    void aDamagedPuzzleIsNotMadeGoodFromItsNeighbours() {
        assertRefused(LINE.substring(1) + " 5", "line 1: Found 80 cells");
        assertRefused(Written.KAGGLE.of(PROBLEM_1).replace(",00", ","), "line 1: Found 79 cells");
        assertRefused(Written.KAGGLE.of(PROBLEM_1).replaceFirst(",\\d+", ",#VALUE!"), "line 1: The puzzle is missing");
        assertRefused(Written.ROWS_ON_A_LINE.of(PROBLEM_1).replaceFirst(".\n", " 5"), "line 1: The groups of cells");
        assertRefused(EVERY_SIZE.get(3).givens().replaceFirst("1", "l"), "line 1: The puzzle has both small and");
        assertRefused(LINE + " " + LINE, "line 1: Found 162 cells");
        assertRefused(LINE.replaceFirst("5", "-"), "line 1: '-' is an empty cell only in");
        assertRefused(EVERY_SIZE.get(2).givens().replace('G', '0'), "line 1: The puzzle has both 0 and '.'");
    }

    @Test
    void anEndlessLineIsRefusedAndAnEndlessFileIsNot() throws IOException {
        assertThatExceptionOfType(PuzzleFormatException.class).isThrownBy(() -> endless(".").next())
                .withMessageContaining("at most 10,000");
        PuzzleReader reader = endless(GRID);
        for (int count = 0; count < 100; count++) {
            assertThat(reader.next()).map(Puzzle::givens).contains(LINE);
        }
    }

    private static PuzzleReader endless(String text) throws IOException {
        return new PuzzleReader(new InputStream() {
            private long position;

            @Override
            public int read() {
                return text.charAt((int) (position++ % text.length()));
            }
        }, "endless");
    }

    private static void assertRefused(String file, String message) {
        assertThatExceptionOfType(PuzzleFormatException.class).isThrownBy(() -> read(file))
                .withMessageStartingWith("set.txt, " + message);
    }
}
