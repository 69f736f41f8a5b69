package sudoku.classroom.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.grader.intake.Uploads.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.common.errors.BadInputException;
import sudoku.common.errors.GraderFault;
import sudoku.grader.Students;
import sudoku.grader.intake.Uploads;

/** Trouble on the grader's own disk ends the run, and never becomes a student's submission. */
class UnreadableInputTest {
    private static final String GOOD = Students.TINY_SOLVER;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"s1", "s1/src", "s1/src/Help.java"})
    void whatVanishesAfterTheClassIsListed(String vanishing) throws IOException {
        Uploads.write(folder, "s1/src/Mine.java", GOOD, "s1/src/Help.java", "class Help { }", "s2.java", GOOD);
        try (ClassDownload download = Downloads.open(folder)) {
            PathUtils.delete(folder.resolve(vanishing));
            assertThatThrownBy(() -> Downloads.readFirst(download))
                    .isInstanceOf(GraderFault.class)
                    .hasMessageContainingAll("the work of s1", "does not exist");
        }
    }

    @Test
    void aFileThatIsAwayForAMomentIsTriedAgain() throws IOException {
        Path file = Uploads.write(folder, "s1.java", GOOD).resolve("s1.java");
        try (ClassDownload download = Downloads.open(folder)) {
            Path away = Files.move(file, folder.resolve("away"));
            CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS)
                    .execute(() -> away.toFile().renameTo(file.toFile()));
            assertThat(Downloads.readFirst(download).sources()).hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"s1", "s1.zip", "s2/Mine.java"})
    void aDanglingLink(String link) throws IOException {
        Uploads.write(folder, "s2/notes.txt", "", "s3.java", GOOD);
        Files.createSymbolicLink(folder.resolve(link), folder.resolve("gone"));
        assertThatThrownBy(() -> Downloads.read(folder)).isInstanceOf(GraderFault.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"class/download.zip", "class"})
    void aDamagedEntryOfTheClasssDownload(String submissions) throws IOException {
        Uploads.write(folder, "class/download.zip",
                Uploads.withWrongChecksum(zip("s1/Mine.java", GOOD, "s2/Mine.java", GOOD, "s3/Mine.java", GOOD)));
        assertThatThrownBy(() -> Downloads.read(folder.resolve(submissions)))
                .isInstanceOf(BadInputException.class).hasMessageContaining("download.zip is damaged, at s1/Mine.java");
    }
}
