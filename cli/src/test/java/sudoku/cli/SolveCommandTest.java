package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Invocation.course;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.grader.jvm.Jvm;
import sudoku.puzzles.ReportPuzzles;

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

    @ParameterizedTest
    @ValueSource(strings = {"solve", "rate", "hint"})
    void aSparseLargeBoardWithNoSolutionEnds(String command) throws IOException {
        // Box 1 has three cells left for the digits 1 to 4.
        String puzzle = "G..." + (".".repeat(16) + "1234").repeat(3) + ".".repeat(192);

        Invocation run = course(command, write(puzzle));

        assertThat(run.out()).containsIgnoringCase("no solution");
    }

    @Test
    void atTheTimeLimitItGivesUpAndGoesOn() throws IOException {
        Path file = write(".".repeat(81) + "\n" + ReportPuzzles.PROBLEM_1.givens());

        Invocation count = course("solve", "--count", "--limit", Long.MAX_VALUE, "--time-limit", 1, file);

        assertThat(count.out()).isEqualTo("gave up\n1\n");
        assertThat(count.err()).contains("line 1: Gave up after 1 s.");
        assertThat(course("rate", "--time-limit", 0, file).err()).contains("above 0");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAnErrorAndAClosedPipeIsNot() throws IOException, InterruptedException {
        List<String> solve = Jvm.command(List.of(), Jvm.ownClassPath(), Course.class);
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(solve.stream(), Stream.of("solve", "problem-1"))
                .toList());
        Process piped = builder.start();
        piped.getInputStream().close();
        Process full = builder.redirectOutput(new File("/dev/full")).start();

        assertThat(piped.getErrorStream()).isEmpty();
        assertThat(piped.waitFor()).isZero();
        assertThat(full.getErrorStream()).asString(StandardCharsets.UTF_8).contains("Is the disk full?");
        assertThat(full.waitFor()).isEqualTo(1);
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
