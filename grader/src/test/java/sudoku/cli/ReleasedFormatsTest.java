package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Invocation.course;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.Students;
import sudoku.grader.intake.Uploads;

/** What an instructor stored with a released version must open whole. Its files here are never to be edited. */
class ReleasedFormatsTest {
    private static final Path STORED = Path.of("src", "test", "resources", "format-1");

    @Test
    void anAssignmentAndItsResultsKeepTheirHiddenPuzzlesAdjustmentsAndScores(@TempDir Path folder) throws IOException {
        PathUtils.copyDirectory(STORED, folder);
        Uploads.write(folder, "class/ada.java", Students.model("lab-1994"));

        Invocation regrade = course("grade", folder.resolve("class"), "--assignment", folder.resolve("tiny"), "--out",
                folder.resolve("out"));

        assertThat(regrade.exitCode()).as(regrade.err()).isZero();
        for (String name : List.of("grading.json", "secret.txt", "adjustments.csv", "hidden-puzzles.txt")) {
            assertThat(folder.resolve("out").resolve(name)).hasSameTextualContentAs(STORED.resolve("out/" + name));
        }
        assertThat(folder.resolve("out/feedback/ada.html")).content().contains("A day late");
    }
}
