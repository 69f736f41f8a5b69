package sudoku.grader.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchiveTest {
    @Test
    void aListThatWasCutShortStillMakesAnArchive(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("grader.1.list"), "java/util/TreeMap\n@lambda-pr");
        String cache = Cache.root().toString();
        System.setProperty(Cache.PROPERTY, folder.resolve("cache").toString());
        try {
            ClassArchive.GRADER.make(folder, List.of());

            assertThat(ClassArchive.GRADER.file()).isNotEmptyFile();
        } finally {
            System.setProperty(Cache.PROPERTY, cache);
        }
    }
}
