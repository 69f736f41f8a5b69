package sudoku.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.nonogram.Nonogram;

/** The forms other than {@code .non}. In the tables a slash stands for the end of a line. */
class NonogramFormsTest {
    private static final Nonogram PUZZLE = Nonogram.ofPicture("#.#.\n....\n###.");
    private static final String XML = """
            <puzzle type="grid"><copyright>&copy; Nobody</copyright>
            <clues type="columns"><line><count>1</count><count>1</count></line><line><count>1</count></line>
            <line><count> 1 </count><count color="black">1</count></line><line/></clues>
            <clues type="rows"><line><count>1</count><count>1</count></line><line></line><line><count>3</count></line>
            </clues></puzzle>
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.nin | 4 3/1 1/0/3/1 1/1/1 1/0/
            a.nin | 4 3/1 1//3/1 1/1/1 1///
            a.NIN | /4 3//1 1/0/3//1 1/1/1 1/0
            a.mk  | 3 4/1 1/0/3/#/1 1/1/1 1/0/
            a.mk  | 3 4/1 1//3/#/1 1/1/1 1//
            a.cwd | 3/4/1 1/0/3//1 1/1/1 1/0/
            a.cwd | 3/4/1 1//3//1 1/1/1 1//
            a.g   | From 2 sources/: rows/1 1//3/: columns/1 1/1/1 1//: end/Enjoy 1
            a.g   | : rows/1 1/0/3/: columns/1 1/1/1 1/0///
            a.g   | /#d/ 0:. #FFFFFF/ a:X #000000/: rows/1a 1a//3a/: columns/1a 1a/1a/1a 1a//:
            """)
    void eachGivesTheSamePuzzle(String name, String file) throws IOException {
        assertThat(read(name, file.replace("/", "\n"))).containsExactly(PUZZLE);
        assertThat(read(name, file.replace("/", "\r\n"))).containsExactly(PUZZLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.nin | rows/1/1                    | line 2: A .nin file starts with the nonogram's width and height.
            a.mk  | 1 2/3/#/1/1                 | line 2: The clue 3 needs 3 cells, but the rows have only 2.
            a.cwd | 1/2/2//1                    | The width is 2, but the number of clues under 'columns' is 1.
            a.mk  | 1 1/1/#/1/1                 | The width is 1, but the number of clues under 'columns' is 2.
            a.mk  | 500 500/1                   | past the limit
            a.g   | 1/1                         | A .g file has a line that starts with ':'
            a.g   | : rows/1a 1b/: columns/1a/1b | line 2: The run 1a has a colour
            """)
    void aDamagedOneIsRefused(String name, String file, String message) {
        assertThatThrownBy(() -> read(name, file.replace("/", "\n"))).isInstanceOf(PuzzleFormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void xmlMayHaveSeveralPuzzlesInBlackAndWhite() throws IOException {
        assertThat(read("a.xml", "<puzzleset>" + XML + XML + "</puzzleset>")).containsExactly(PUZZLE, PUZZLE);
        assertThatThrownBy(() -> read("a.xml", "<puzzleset>" + XML.replace("black", "red")))
                .hasMessageContaining("has colours");
        assertThatThrownBy(() -> read("a.xml", "<puzzleset><puzzle/>")).hasMessageContaining("lacks the clues");
        assertThatThrownBy(() -> read("a.xml", "<puzzleset>" + XML.substring(0, 90)))
                .hasMessageContaining("XML is damaged");
    }

    @Test
    void xmlLoadsNoOtherFile(@TempDir Path folder) throws IOException {
        Path damagedDtd = Files.writeString(folder.resolve("pbn.dtd"), "<!not a DTD");
        Path three = Files.writeString(folder.resolve("run.txt"), "3");

        assertThat(read("a.xml", "<?xml version='1.0'?><!DOCTYPE pbn SYSTEM '" + damagedDtd.toUri() + "'><puzzleset>"
                + XML + "</puzzleset>")).containsExactly(PUZZLE);
        assertThatThrownBy(() -> read("a.xml", "<!DOCTYPE pbn [<!ENTITY run SYSTEM '" + three.toUri() + "'>]>"
                + "<puzzleset>" + XML.replace(">3<", ">&run;<") + "</puzzleset>"))
                .isInstanceOf(PuzzleFormatException.class);
    }

    private static List<Nonogram> read(String name, String file) throws IOException {
        NonogramReader reader =
                new NonogramReader(new ByteArrayInputStream(file.getBytes(StandardCharsets.UTF_8)), name);
        List<Nonogram> puzzles = new ArrayList<>();
        for (Optional<NonogramReader.Entry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
            puzzles.add(entry.get().puzzle());
        }
        return puzzles;
    }
}
