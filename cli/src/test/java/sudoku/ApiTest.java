package sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import sudoku.cli.Course;
import sudoku.kernel.ClassResults;
import sudoku.kernel.Notebook;

/**
 * Holds {@code api.txt} equal to what users are shown: the library as its Javadoc has it, what a notebook starts with,
 * and the commands. So any change to these shows in a commit as a change to that file.
 */
class ApiTest {
    private static final Path LIST = Path.of("src", "test", "resources", "api.txt");
    private static final Set<String> PACKAGES = Set.of("csp", "csp.algorithms", "csp.problems", "sudoku", "sudoku.draw",
            "sudoku.fast", "sudoku.logic", "sudoku.methods", "sudoku.nonogram", "sudoku.nonogram.solvers",
            "sudoku.puzzles", "sudoku.referee", "sudoku.kernel.exercise", "sudoku.kernel.lessons");
    private static final Set<String> OF_EVERY_CLASS = Set.of("equals", "hashCode", "toString", "values", "valueOf");
    /** The usual modifiers, and a package or a class before a name. The three dots of a last parameter stay. */
    private static final Pattern CLUTTER = Pattern.compile("public |final |[\\w$]+\\.(?!\\.)");

    @Test
    void theListIsTheApi() throws IOException {
        SortedSet<String> api = new TreeSet<>(options());
        for (Class<?> type : publicTypes()) {
            for (String declaration : declarationsOf(type)) {
                api.add(type.getName() + ": " + CLUTTER.matcher(declaration).replaceAll(""));
            }
        }
        Path actual = Files.write(Path.of("target", "api.txt"), api);

        assertThat(actual).as("If the change is meant, copy this file over the list. For each line that goes, give an"
                + " upgrade step in CHANGELOG.md.").hasSameTextualContentAs(LIST);
    }

    private static List<Class<?>> publicTypes() {
        JavaClasses kit = new ClassFileImporter().withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages("sudoku", "csp");
        List<Class<?>> types = new ArrayList<>(List.of(Notebook.class, ClassResults.class));
        for (JavaClass type : kit) {
            if (PACKAGES.contains(type.getPackageName()) && isShown(type.reflect())) {
                types.add(type.reflect());
            }
        }
        return types;
    }

    /** What a class extends, and the signature of each member that others can use. */
    private static List<String> declarationsOf(Class<?> type) {
        List<Type> parents = new ArrayList<>(List.of(type.getGenericInterfaces()));
        if (!type.isInterface()) {
            parents.add(0, type.getGenericSuperclass());
        }
        List<String> declarations = new ArrayList<>();
        declarations.add("is " + parents.stream().map(Type::getTypeName).toList());

        List<Executable> executables = new ArrayList<>(List.of(type.getDeclaredConstructors()));
        executables.addAll(List.of(type.getDeclaredMethods()));
        declarations.addAll(executables.stream().filter(ApiTest::isShown).map(Executable::toGenericString).toList());
        List<Field> fields = List.of(type.getDeclaredFields());
        declarations.addAll(fields.stream().filter(ApiTest::isShown).map(Field::toGenericString).toList());
        return declarations;
    }

    private static boolean isShown(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return Modifier.isPublic(type.getModifiers()) && (outer == null || isShown(outer));
    }

    private static boolean isShown(Member member) {
        boolean isVisible = Modifier.isPublic(member.getModifiers()) || Modifier.isProtected(member.getModifiers());
        return isVisible && !member.isSynthetic() && !OF_EVERY_CLASS.contains(member.getName());
    }

    /** Each option that {@code --help} lists, with its command. */
    private static List<String> options() {
        List<String> lines = new ArrayList<>();
        for (CommandLine command : Course.commandLine().getSubcommands().values()) {
            CommandSpec spec = command.getCommandSpec();
            for (OptionSpec option : spec.options()) {
                if (!spec.usageMessage().hidden() && !option.hidden()) {
                    lines.add("course " + spec.name() + " " + option.longestName());
                }
            }
        }
        return lines;
    }
}
