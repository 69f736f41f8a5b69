package sudoku.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.sheet.Csv;
import tech.tablesaw.api.Table;

class ClassResultsTest {
    @TempDir
    Path folder;

    @Test
    void theFilesOfAClassGiveTheTablesThatItWasGradedInto() throws IOException {
        ClassResults graded = Notebook.exampleResults();
        for (Table table : tablesOf(graded)) {
            Files.writeString(folder.resolve(table.name() + ".csv"), Csv.of(table));
        }

        assertThat(tablesOf(Notebook.loadResults(folder.toString()))).zipSatisfy(tablesOf(graded), (read, made) -> {
            assertThat(read.types()).isEqualTo(made.types());
            assertThat(read.printAll()).isEqualTo(made.printAll());
        });
    }

    @Test
    void soDoFilesThatASpreadsheetHasSavedAgain() throws IOException {
        Files.writeString(folder.resolve("summary.csv"), "\uFEFFmethod;students;solvable_problems\r\nMine;2;1,3\r\n;;");
        Files.writeString(folder.resolve("results.csv"), "student\toutcome\nNA\tsolved", StandardCharsets.UTF_16);
        Files.writeString(folder.resolve("grades.csv"), "Student;Score;\n007;2,5;");
        ClassResults read = Notebook.loadResults(folder.toString());

        assertThat(read.summary().column("solvable_problems").asList()).singleElement().isEqualTo("1,3");
        assertThat(read.results().getString(0, "student")).isEqualTo("NA");
        assertThat(read.grades().getString(0, "student")).isEqualTo("007");
        assertThat(read.grades().doubleColumn("score").get(0)).isEqualTo(2.5);
    }

    @Test
    void aFolderWithoutResultsIsNamed() {
        assertThatThrownBy(() -> Notebook.loadResults(folder.toString()))
                .hasMessageContaining(folder.resolve("summary.csv") + " does not exist");
    }

    private static List<Table> tablesOf(ClassResults results) {
        return List.of(results.summary(), results.results(), results.grades());
    }
}
