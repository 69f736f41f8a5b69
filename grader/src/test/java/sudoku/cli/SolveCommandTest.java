package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Invocation.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"generate-and-test, 55", "backtracking, 0", "box-scan, 48", "cell-domains, 54", "unit-domains, 54",
        "hidden-singles, 0", "partial-domains, 44", "partial-domains-reconstructed, 0", "search, 0",
        "logic, 0", "fast, 0"})
    void everyMethodCanBeNamed(String method, int cellsLeft) {
        String line = course("solve", "--method", method, "--format", "line", "problem-3").out().strip();
        assertThat(line).hasSize(81);
        assertThat(line.replaceAll("[1-9]", "")).hasSize(cellsLeft);
    }

    @Test
    void showsTheStepsTheGridAndHowItEnded() throws IOException {
        Path file = write(".234 3412 2143 4321");
        assertThat(course("solve", "--method", "search", "--steps", file).out()).isEqualTo("""
                Cycle 1
                  r1c1 = 1: 1 is its only candidate
                +-----+-----+
                | 1 2 | 3 4 |
                | 3 4 | 1 2 |
                +-----+-----+
                | 2 1 | 4 3 |
                | 4 3 | 2 1 |
                +-----+-----+
                %s, line 1: Solved after 1 cycle.
                """.formatted(file));
    }

    @Test
    void aPuzzleWithNoSolutionDoesNotStopTheRest() throws IOException {
        Invocation solve = course("solve", "--format", "line", write("11..............\n.234341221434321"));
        assertThat(solve.out()).isEqualTo("11..............\n1234341221434321\n");
        assertThat(solve.err()).contains("line 1: No solution: row 1 has 1 at both r1c1 and r1c2.");
    }

    @ParameterizedTest
    @CsvSource({"fast, Several solutions", "search, has several solutions", "logic, has several solutions"})
    void aPuzzleWithSeveralSolutionsIsReported(String method, String words) throws IOException {
        Invocation solve = course("solve", "--method", method, "--format", "line", write("1...............\n"));
        assertThat(solve.exitCode()).isZero();
        assertThat(solve.err()).contains("line 1", words);
    }

    @Test
    void stepsAreThoseOfLogicUnlessAMethodIsNamed() {
        assertThat(course("solve", "--steps", "problem-2").out()).contains("Hidden single in a box: box ");
        assertThat(course("solve", "--steps", "--method", "fast", "problem-2").err()).contains("does not go with");
    }

    @Test
    void aLongFileComesOutInOrderAndIsKeptUpToItsFirstMistake() throws IOException {
        String puzzles = course("generate", "--disguise", "problem-2", "--count", 3000, "--seed", 1).out();
        Invocation solve = course("solve", "--format", "line", write(puzzles + "1.2.3".repeat(16) + "\n" + puzzles));
        assertThat(solve.out().lines().toList()).zipSatisfy(puzzles.lines().toList(),
                (solution, puzzle) -> assertThat(solution).matches(puzzle).doesNotContain("."));
        assertThat(solve.err()).contains("line 3001: Found 80 cells");
        assertThat(solve.exitCode()).isEqualTo(2);
    }

    @Test
    void countsSolutionsUpToTheLimit() throws IOException {
        Path file = write("................\n11..............\n.234341221434321");
        assertThat(course("solve", "--count", file).out()).isEqualTo("288\n0\n1\n");
        assertThat(course("solve", "--count", "--limit", 5, file).out()).isEqualTo("5\n0\n1\n");
    }

    @Test
    void badInputIsExplained() throws IOException {
        assertThat(course("solve", write("1...\n..2"))).satisfies(solve -> {
            assertThat(solve.exitCode()).isEqualTo(2);
            assertThat(solve.err()).contains("line 2: This row has 3 cells").hasLineCount(1);
        });
        assertThat(course("solve", write("")).err()).contains("holds no puzzle");
        assertThat(course("solve", folder.resolve("absent")).err()).contains("absent does not exist");
        assertThat(course("solve", "--method", "magic", "problem-1").err()).contains("magic", "hidden-singles");
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("puzzles.txt"), text);
    }
}
