package sudoku.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.grader.report.Feedback;

/** The grader's half of a differential test. {@link NotebooksIT} has the real kernel print the same lines. */
@Tag("slow")
class IdiomsTest {
    @ParameterizedTest
    @MethodSource("sudoku.cli.lab.Idioms#all")
    void theGraderSeesWhatTheKernelDoes(Idioms idioms, @TempDir Path folder) throws IOException {
        Feedback feedback = Checks.of(idioms.cells(), "lab-1994", folder);

        assertThat(feedback.printouts()).as(feedback.toString()).isNotEmpty();
        assertThat(feedback.printouts().get(0).text().lines()).as(feedback.toString())
                .containsExactlyElementsOf(idioms.expected());
    }
}
