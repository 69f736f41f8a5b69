package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Invocation.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TermCommandTest {
    @TempDir
    Path folder;

    @Test
    void itWritesTheGradebookAndSaysWhoIsFallingBehind() throws IOException {
        Gradings lab = new Gradings(folder).handIn("s1/Mine.java", Gradings.RIGHT, "s2/Mine.java", Gradings.IDLE);
        lab.grade();
        assertThat(term(lab.out("") + "=30").out()).contains("Falling behind: 1.", "s2 has 0%");
        assertThat(folder.resolve("term/term.csv")).content().contains("s1,,,100,100,yes");
    }

    @Test
    void badInputIsRefusedWithItsCause() throws IOException {
        Path lab = folder.resolve("lab");
        course("grade", "--out", lab);
        assertThat(term(lab + "=1", lab).err()).contains("needs a weight");
        assertThat(term(lab, lab).err()).contains("Two of the folders are called lab");
        assertThat(term(folder).err()).contains("has no results");
        assertThat(course("term", lab, "--out", lab).err()).contains("holds an assignment's results");
    }

    private Invocation term(Object... parts) {
        return course(Stream.concat(Stream.of("term", "--out", folder.resolve("term")), Stream.of(parts)).toArray());
    }
}
