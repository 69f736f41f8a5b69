package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Invocation.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.common.Kit;

/** {@code generate}, and {@code rate} and {@code hint} on what it makes. */
class GenerateCommandTest {
    @TempDir
    Path folder;

    static List<Path> sets() throws IOException {
        try (Stream<Path> files = Files.list(Kit.current().home().resolve("puzzles"))) {
            return files.filter(file -> file.toString().endsWith(".txt")).toList();
        }
    }

    /** This also holds a seed to its puzzles from one version of the kit to the next. */
    @ParameterizedTest
    @MethodSource("sets")
    void eachOfTheKitsSetsIsWhatItsFirstLineMakes(Path set) throws IOException {
        List<String> lines = Files.readAllLines(set);
        Object[] command = lines.get(0).replace("# ./course ", "").split(" ");
        assertThat(course(command).out().lines()).containsExactlyElementsOf(lines.subList(1, lines.size()));
    }

    @Test
    void withoutASeedItTellsTheOneThatItChose() {
        Invocation first = course("generate", "--count", 3);
        assertThat(course("generate", "--count", 3, "--seed", first.err().replaceAll("\\D", "")).out())
                .hasLineCount(3).isEqualTo(first.out());
    }

    @Test
    void puzzlesAndTheirDisguisesAreRatedAsOrdered() throws IOException {
        Path made = save(course("generate", "--needs", "needs a naked pair", "--count", 2, "--format", "grid",
                "--seed", 1));
        Path disguised = save(course("generate", "--disguise", made, "--count", 3, "--seed", 1));
        assertThat(course("rate", disguised).out().lines()).hasSize(6).doesNotHaveDuplicates()
                .allMatch(line -> line.endsWith("\tnaked pair"));
    }

    @Test
    void aHintComesAsASentenceAndAPicture() {
        Path picture = folder.resolve("hint.svg");
        assertThat(course("hint", "--picture", picture, "problem-1").out()).contains("problem-1: Naked single: ");
        assertThat(picture).content().startsWith("<svg").contains("Naked single");
        assertThat(course("hint", "--picture", folder.resolve("puzzles.txt"), "problem-1").err()).contains(".svg");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --size 4 --needs x-wing --attempts 20 | Found no 4×4 puzzle that needs x-wing in 20 attempts
            --needs luck                          | does not know 'luck'. It takes naked-single,
            --size 6                              | 4, 9, 16 or 25 rows, not 6
            --count 0                             | at least 1
            --disguise problem-1 --size 4         | does not go with --disguise
            """)
    void anOrderThatCannotBeMetIsExplained(String options, String message) {
        Invocation generate = course((Object[]) ("generate --seed 1 " + options).split(" "));
        assertThat(generate.exitCode()).isEqualTo(2);
        assertThat(generate.err()).contains(message).hasLineCount(1);
    }

    private Path save(Invocation invocation) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "puzzles", ".txt"), invocation.out());
    }
}
