package sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import sudoku.cli.Course;
import sudoku.common.Kit;

/** Keeps the manual and the hand-outs in step with the kit. */
class ManualTest {
    private static final Path HOME = Kit.current().home();
    private static final Pattern LINK = Pattern.compile("(?:]\\(|src=\")(?!https://)([^)\"#]*)(?:#([^)]+))?[)\"]");
    private static final Pattern COMMAND = Pattern.compile("\\./course ([a-z][-a-z]*)([^`#\\n]*)");
    private static final Pattern OPTION = Pattern.compile("--[-a-z]+");
    /** These pass their arguments on to another program. */
    private static final Set<String> PASSING_ARGUMENTS_ON = Set.of("lab", "test", "benchmark");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(HOME.resolve("docs"))) {
            Stream<Path> manual = Stream.concat(docs, Stream.of(HOME.resolve("CHANGELOG.md")));
            return Stream.concat(manual.filter(file -> file.toString().endsWith(".md")),
                    Stream.concat(Stream.of(HOME), Kit.current().assignmentFolders().stream())
                            .map(folder -> folder.resolve("README.md"))).map(HOME::relativize).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndAHeading(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(HOME.resolve(page))).results().toList()) {
            Path target = HOME.resolve(link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1)));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchorsOf(target)).as(link.group()).contains(link.group(2));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyCommandAndOptionExists(Path page) throws IOException {
        Map<String, CommandLine> commands = Course.commandLine().getSubcommands();
        for (MatchResult command : COMMAND.matcher(Files.readString(HOME.resolve(page))).results().toList()) {
            if (!PASSING_ARGUMENTS_ON.contains(command.group(1))) {
                assertThat(commands).containsKey(command.group(1));
                assertThat(OPTION.matcher(command.group(2)).results().map(MatchResult::group)).as(command.group())
                        .isSubsetOf(commands.get(command.group(1)).getCommandSpec().optionsMap().keySet());
            }
        }
    }

    @Test
    void theReadmeLeadsToEveryPage() throws IOException {
        assertThat(HOME.resolve("README.md")).content().contains(
                pages().stream().filter(page -> page.startsWith("docs")).map(page -> "(" + page + ")").toList());
    }

    @Test
    void theStudentsPageNeedsNoOtherSinceItIsTheirOnlyOne() {
        assertThat(HOME.resolve("docs/students.md")).content().doesNotContainPattern(LINK);
    }

    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream().filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT).replaceAll("^#+ |[^\\w -]", "").replace(' ', '-')).toList();
    }
}
