package sudoku.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.common.Kit;
import sudoku.grader.assignment.Skeleton;
import sudoku.grader.loading.Assignments;
import sudoku.grader.report.Feedback;

/** Only this module has the kernel's {@code loadProvided}, which the grader must take in any cell. */
class ProvidedClassesTest {
    @Test
    void workMayShareACellWithLoadProvided(@TempDir Path folder) throws IOException {
        Path lab = folder.resolve("lab");
        Skeleton.TESTS.writeTo(lab, Kit.current());
        String cell = "loadProvided(\"lab\");\n" + Files.readString(lab.resolve("solution/Arcs.java"));

        Feedback feedback = Checks.of(List.of(cell), Assignments.read(lab), folder);

        assertThat(feedback.rows()).as(feedback.toString()).isNotEmpty().allMatch(Feedback.ScoreLine::full);
    }
}
