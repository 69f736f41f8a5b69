package sudoku.classroom.sites;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.common.files.YamlValue;
import sudoku.grader.intake.archives.DiskItem;

class GradescopeMetadataTest {
    @Test
    void theResultsOfUploadsAreNeverHeldInMemory(@TempDir Path folder) throws IOException {
        String results = "    :results:\n      tests:\n" + "      - {name: a, output: [b]}\n".repeat(100);
        Path file = Files.writeString(folder.resolve("submission_metadata.yml"), "submission_1:\n  :history:\n"
                + ("  - :score: 1\n" + results).repeat(25)
                + "  :results: ~\n  :score: 3\nsubmission_2:\n  :results: {}");

        String kept = new YamlValue(file, "", GradescopeMetadata.readTree(DiskItem.at(file))).toYaml();

        assertThat(kept).isEqualTo("submission_1:\n  :score: 3\nsubmission_2: {}\n");
    }
}
