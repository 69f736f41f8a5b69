package sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import sudoku.cli.Course;

/**
 * Holds the kit to the API that {@code api.txt} lists. Programs are written against each of its lines, so a line may
 * be added but never changed or removed.
 */
class ApiTest {
    private static final Pattern SUPPORTED =
            Pattern.compile("sudoku(\\.(draw|fast|logic|methods|nonogram(\\.solvers)?|puzzles|referee"
                    + "|kernel\\.(lessons|exercise)))?\\.[A-Z].*|sudoku\\.kernel\\.(Notebook|ClassResults)|csp\\..*");
    private static final Set<String> OF_EVERY_CLASS = Set.of("equals", "hashCode", "toString", "values", "valueOf");

    @Test
    void theApiIsTheListedOne() throws IOException {
        List<String> actual = Stream.concat(javaApi(), commandsAndOptions()).sorted().toList();
        Path now = Files.write(Path.of("target", "api.txt"), actual);
        List<String> listed = Files.readAllLines(Path.of("src", "test", "resources", "api.txt"));

        assertThat(listed).filteredOn(line -> !actual.contains(line)).as("released, and now gone").isEmpty();
        assertThat(actual).filteredOn(line -> !listed.contains(line))
                .as("new: hide it, or copy %s over the list to support it for good", now.toAbsolutePath()).isEmpty();
    }

    private static Stream<String> javaApi() {
        return new ClassFileImporter().withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages("sudoku", "csp").stream()
                .filter(type -> SUPPORTED.matcher(type.getName()).matches())
                .<Class<?>>map(JavaClass::reflect)
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .flatMap(type -> Stream.concat(Stream.of(declarationOf(type)), membersOf(type)))
                .map(line -> line.replaceAll("java\\.([a-z]+\\.)+", ""));
    }

    private static String declarationOf(Class<?> type) {
        return type.getName() + ": is " + Stream.concat(Stream.ofNullable(type.getGenericSuperclass()),
                Stream.of(type.getGenericInterfaces())).map(parent -> parent.getTypeName()).toList();
    }

    private static Stream<String> membersOf(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
                .flatMap(Stream::of)
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .filter(member -> !member.isSynthetic() && !OF_EVERY_CLASS.contains(member.getName()))
                .map(member -> member instanceof Field field ? field.toGenericString()
                        : ((Executable) member).toGenericString())
                .map(signature -> type.getName() + ": "
                        + signature.replaceAll(Pattern.quote(type.getName()) + "\\.(?!\\.)", "")
                        .replaceAll("public |final ", ""));
    }

    private static Stream<String> commandsAndOptions() {
        return Course.commandLine().getSubcommands().values().stream().map(CommandLine::getCommandSpec)
                .filter(command -> !command.usageMessage().hidden())
                .flatMap(command -> command.options().stream()
                        .map(option -> "course " + command.name() + " " + option.longestName()))
                .distinct();
    }
}
