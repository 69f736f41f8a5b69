package sudoku.cli.handout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.common.Kit;
import sudoku.common.files.Bundle;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.intake.Uploads;
import sudoku.grader.loading.Assignments;

class CopiedSecretsTest {

    @TempDir
    Path path;
    private Assignment assignment;

    @BeforeEach
    void writeAnAssignment() throws IOException {
        Uploads.write(path, "hidden-tests/data/a.txt", "hidden", "solution/Model.java", "class Model { }",
                "data/a.txt", "public", "starter/src/main/java/Model.java", "class Model { }", "Rules.java",
                "the referee",
                "open/a.txt", "an open puzzle", "one.txt", "a hidden puzzle", "race/a.txt", "a race's puzzle",
                Kit.ASSIGNMENT_FILE, """
                format: 1
                title: Files
                referee: Rules.java
                limits: {cpu-seconds: 1, memory-mb: 48}
                puzzles:
                  - {name: open, file: open, points: 1}
                  - {name: unseen, file: one.txt, hidden: true, points: 1}
                leaderboard: {file: race, cpu-seconds: 1}
                """);
        assignment = Assignments.read(path);
    }

    @Test
    void aStarterMayShareASourceWithTheSolution() {
        assertThatCode(() -> CopiedSecrets.refuseIn(assignment)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource({"data/b.txt, hidden", "data/Model.java, class Model { }", "starter/src/test/resources/b.txt, hidden",
        "starter/try.txt, a hidden puzzle", "data/b.txt, a race's puzzle", "open/b.txt, a hidden puzzle"})
    void aCopyThatWouldGoOutIsRefused(String name, String text) throws IOException {
        Uploads.write(path, name, text);

        assertThatThrownBy(() -> CopiedSecrets.refuseIn(assignment)).hasMessageContainingAll(name, "is a copy of");
    }

    @Test
    void aChangeWithinAFolderOfPuzzlesCallsForAnotherRehearsal() throws IOException {
        String before = PastRehearsals.fingerprintOf(assignment);
        Uploads.write(path, "race/a.txt", "another puzzle");

        assertThat(PastRehearsals.fingerprintOf(assignment)).isNotEqualTo(before);
    }

    @Test
    void aCopyIsRefusedWithinAJar() throws IOException {
        new Bundle().add("Model.java", "class Model { }").writeZip(path.resolve("a.zip"), "jar");
        Files.move(path.resolve("a.zip"), Files.createDirectory(path.resolve("lib")).resolve("a.jar"));

        assertThatThrownBy(() -> CopiedSecrets.refuseIn(assignment)).hasMessageContaining("Model.java in ");
    }
}
