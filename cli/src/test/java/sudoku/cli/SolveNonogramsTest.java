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
import sudoku.nonogram.Nonogram;

class SolveNonogramsTest {
    private static final String FAIR = Nonogram.ofPicture("#.#\n###").toString();
    private static final String TWO_WAYS = Nonogram.ofPicture("#.\n.#").toString();
    private static final String IMPOSSIBLE = "width 3\nheight 1\nrows\n2\ncolumns\n1\n0\n1\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"cup.non", "CUP.NONPACK", "cup.txt"})
    void showsTheStepsThePictureAndHowItEnded(String name) throws IOException {
        Path file = write(name, FAIR);

        assertThat(course("solve", "--steps", file).out()).isEqualTo("""
                In row 1 (1 1), ??? becomes #.#
                In row 2 (3), ??? becomes ###
                #.#
                ###
                %s, line 1: Solved.
                """.formatted(file));
    }

    @Test
    void aPuzzleWithNoSolutionOrSeveralDoesNotStopTheRest() throws IOException {
        Path pack = write("all.nonpack", String.join("====\n", IMPOSSIBLE, TWO_WAYS, FAIR));
        Invocation lines = course("solve", "--format", "line", pack);

        assertThat(lines.out()).isEqualTo("...\n1001\n101111\n");
        assertThat(lines.err()).contains("line 1: No solution: line logic leaves", "line 10: Several solutions");
        assertThat(course("solve", "--count", pack).out()).isEqualTo("0\n2\n1\n");
        assertThat(course("solve", "--count", "--limit", 1, pack).out()).isEqualTo("0\n1\n1\n");
        assertThat(course("solve", "--method", "logic", pack).out())
                .containsSubsequence("No solution", "??\n??", "stuck, with 4 cells unknown", "Solved by line logic");
    }

    @Test
    void aDamagedPuzzleStopsTheCommandAfterThoseBeforeIt() throws IOException {
        Invocation solve = course("solve", "--count", write("a.nonpack", FAIR + "====\n" + FAIR.replace("1,1", "1a")));

        assertThat(solve.out()).isEqualTo("1\n");
        assertThat(solve.err()).contains("line 17: The run 1a has a colour");
        assertThat(solve.exitCode()).isEqualTo(2);
    }

    @Test
    void whatIsForSudokuAloneSaysSo() throws IOException {
        Path file = write("cup.non", FAIR);

        assertThat(course("rate", file).err()).contains("holds nonograms, which only solve takes");
        assertThat(course("solve", "--method", "box-scan", file).err()).contains("A nonogram takes fast or logic");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
