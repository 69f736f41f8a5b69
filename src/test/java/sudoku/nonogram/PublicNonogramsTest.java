package sudoku.nonogram;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.nonogram.solvers.LineRule;
import sudoku.nonogram.solvers.NonogramSearch;
import sudoku.nonogram.solvers.Propagation;
import sudoku.puzzles.NonogramReader;

/** Other people's nonograms, which are not part of the kit. docs/performance.md has the command. */
@EnabledIfSystemProperty(named = "puzzles", matches = ".+", disabledReason = "-Dpuzzles=DIR names no folder")
class PublicNonogramsTest {
    @ParameterizedTest
    @CsvSource({"other, nonograms-by-lines.nonpack, 200, 200", "other, nonograms-beyond-lines.nonpack, 150, 0",
        "other/non, *.non, 13, 13"})
    void eachHasItsGoalAsItsOneSolution(String folder, String files, int count, int byLines) throws IOException {
        List<String> texts = new ArrayList<>();
        try (DirectoryStream<Path> found = Files.newDirectoryStream(Path.of(System.getProperty("puzzles"), folder),
                files)) {
            for (Path file : found) {
                texts.addAll(List.of(Files.readString(file).split("====")));
            }
        }

        assertThat(texts).hasSize(count).allSatisfy(text -> {
            Grid grid = new Grid(NonogramReader.parse(text));
            NonogramSearch search = NonogramSearch.of(grid, 2);
            NonogramSearch.solveInSteps(grid);
            assertThat(search.count()).isOne();
            assertThat(text).contains(goalOf(search.solution().orElseThrow()), goalOf(grid));
        });
        assertThat(texts).map(text -> new Grid(NonogramReader.parse(text)))
                .filteredOn(grid -> Propagation.run(grid, LineRule.COMPLETE).isEmpty() && grid.isSolved())
                .hasSize(byLines);
    }

    private static String goalOf(Grid grid) {
        return "goal \"" + grid.toString().replace("\n", "").replace('#', '1').replace('.', '0') + "\"";
    }
}
