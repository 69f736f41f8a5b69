package sudoku.grader.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.text.SavedText;

class IntakeTest {
    @TempDir
    Path folder;

    @Test
    void eachFolderOrFileIsAStudentAndLitterIsNot() throws IOException {
        write("s.1/src/A.java", "s.1/src/._A.java", "s.1/__MACOSX/A.java", "s2.java", ".DS_Store", "README.md");
        assertThat(read()).containsExactly(
                Submission.of("s.1", List.of(new SourceFile("src/A.java", "text"))),
                Submission.of("s2", List.of(new SourceFile("s2.java", "text"))));
    }

    @Test
    void someoneWhoHandedInNoJavaIsNotLost() throws IOException {
        write("s1.pdf", "s2/essay.txt");
        assertThat(read()).extracting(Submission::student).containsExactly("s1", "s2");
        assertThat(read()).allMatch(submission -> submission.defect().orElseThrow().startsWith("No .java file"));
    }

    @Test
    void aLinkToAnotherStudentsWorkIsNotFollowed() throws IOException {
        write("s1/A.java", "s2/notes.txt");
        Files.createSymbolicLink(folder.resolve("s2/A.java"), folder.resolve("s1/A.java"));
        assertThat(read().get(1).sources()).isEmpty();
    }

    @Test
    void aSubmissionPastTheLimitIsRefused() throws IOException {
        Files.write(folder.resolve("s1.java"), new byte[1_000_001]);
        assertThat(read().get(0).defect().orElseThrow()).contains("1 MB");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, '', 数独を解く", "UTF-8, \uFEFF, 数独", "UTF-16LE, \uFEFF, 数独", "UTF-16BE, \uFEFF, 数独",
        "UTF-16LE, '', é", "Shift_JIS, '', 候補の表", "windows-1252, '', résolution", "windows-1252, '', für – é"})
    void textIsReadAsItWasSaved(Charset charset, String mark, String comment) {
        String text = "// " + comment + "\n";
        assertThat(SavedText.decode((mark + text).getBytes(charset))).isEqualTo(text);
    }

    private List<Submission> read() {
        return Intake.readClass(folder, entry -> false);
    }

    private void write(String... files) throws IOException {
        for (String file : files) {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.writeString(folder.resolve(file), "text");
        }
    }
}
