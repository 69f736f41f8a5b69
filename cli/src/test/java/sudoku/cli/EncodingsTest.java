package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Invocation.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands on puzzles read a file in any encoding, or ask which it is. */
class EncodingsTest {
    private static final String NONOGRAM = "width 3\nheight 2\nrows\n1,1\n3\ncolumns\n2\n1\n2\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-31j", "EUC-JP"})
    void aFileIsReadInTheEncodingThatItIsFoundToHave(String encoding) throws IOException {
        String text = "# これはコップのかたちをしたもんだいです\n" + NONOGRAM.replace('3', '３');
        Path file = Files.write(folder.resolve("cup.txt"), text.getBytes(encoding));

        Invocation solved = course("solve", "--format", "line", file);
        assertThat(solved.out()).isEqualTo("101111\n");
        assertThat(solved.err().contains("as " + encoding)).isEqualTo(!encoding.contains("UTF"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "hint", "rate"})
    void oneThatCannotBeToldNeedsTheOption(String command) throws IOException {
        String puzzle = "1.3434122143432.\n";
        Path plain = Files.writeString(folder.resolve("puzzle.txt"), puzzle);
        String expected = course(command, plain).out();
        Files.write(plain, puzzle.getBytes("UTF-16LE"));

        assertThat(course(command, plain).err()).contains("puzzle.txt", "cannot tell", "--encoding");
        assertThat(course(command, plain, "--encoding", "UTF-16LE").out()).isNotEmpty().isEqualTo(expected);
    }

    @Test
    void aNonogramOfAnotherFormIsKnownByItsNameOrItsXml() throws IOException {
        Path lists = Files.writeString(folder.resolve("CUP.MK"), "2 3\n1 1\n3\n#\n2\n1\n2\n");
        Path xml = Files.writeString(folder.resolve("dot.xml"), """
                <puzzleset><puzzle><clues type="rows"><line><count>1</count></line></clues>
                <clues type="columns"><line/><line><count>1</count></line></clues></puzzle></puzzleset>""");

        assertThat(course("solve", "--format", "line", lists).out()).isEqualTo("101111\n");
        assertThat(course("solve", "--format", "line", xml).out()).isEqualTo("01\n");
    }
}
