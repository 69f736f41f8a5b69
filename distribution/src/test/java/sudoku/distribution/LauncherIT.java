package sudoku.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher's decisions, tried on a skeleton of the kit with scripts standing in for Java, Maven and conda. */
class LauncherIT {
    private static final List<String> UTILITIES = List.of("cat", "cksum", "cmp", "cp", "dirname", "find", "ln", "ls",
            "mkdir", "readlink", "rm", "sed", "sleep", "sort", "tail");
    private static final String BUILD = """
            echo building
            mkdir -p notebooks/kernel/target/dependencies
            : >notebooks/kernel/target/sudoku-kernel.jar; : >notebooks/kernel/target/dependencies/sudoku-grader.jar""";
    private static final String ECHO = "printf '[%s]' \"$@\"";
    /** Like conda 23.5 it takes no --yes, so its fourth argument is the environment's folder. */
    private static final String CREATE =
            "[ \"$3\" = --prefix ] || exit 2; cp -R \"$(dirname \"$0\")/../env\" \"$4\"";

    @TempDir
    Path folder;

    private Path kit;
    private Terminal terminal;

    @BeforeEach
    void layOutAKitUnderAPathWithSpaces() throws IOException {
        kit = Files.createDirectories(folder.resolve("my course/scripts")).getParent().toRealPath();
        for (String script : List.of("course", "scripts/setup.sh", "scripts/checkout.sh")) {
            Files.copy(Built.CHECKOUT.resolve(script), kit.resolve(script), StandardCopyOption.COPY_ATTRIBUTES);
        }
        for (String file : List.of("pom.xml", "environment.yml", "src/pom.xml", "src/main/A.java",
                "grader/engine/pom.xml", "grader/engine/src/main/B.java", "cli/pom.xml", "cli/src/main/D.java",
                "notebooks/kernel/pom.xml",
                "notebooks/kernel/src/main/C.java")) {
            script("my course/" + file, "");
        }
        for (String utility : UTILITIES) {
            script("bin/" + utility, "PATH=/usr/bin:/bin exec " + utility + " \"$@\"");
        }
        for (String file : List.of("bin/python", "bin/jupyter-lab", "lib/jvm/bin/java", "lib/jvm/bin/javac",
                "share/jupyter/kernels/java/kernel.json")) {
            script("env/" + file, ECHO);
        }
        script("env/bin/mvn", BUILD);
        Files.createSymbolicLink(folder.resolve("bin/course"), kit.resolve("course"));
        terminal = new Terminal(folder, Map.of("PATH", folder.resolve("bin").toString()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"grade", "test", "lab", "install-kernel"})
    void withNoToolsItSaysWhatToInstall(String command) throws IOException, InterruptedException {
        Terminal.Ran ran = course(command);

        assertThat(ran.exitCode()).isOne();
        assertThat(ran.err()).contains("Install", "micromamba", "again").hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({"1.8.0_402, '', 'version 1.8.0_402, which is too old'", "11.0.22, '', too old",
        "17.0.2, javac, has no compiler", "17.0.2, mvn, no Maven"})
    void itSaysWhyTheToolsWillNotDoAndGoesOnOnceTheyAreMended(String version, String missing, String why)
            throws IOException, InterruptedException {
        installJdk(version);
        if (!missing.isEmpty()) {
            Files.delete(folder.resolve("bin").resolve(missing));
        }
        assertThat(course("solve").err()).contains(why, "version 17 or later");

        installJdk("25");
        assertThat(course("solve").out()).endsWith("[solve]");
    }

    @Test
    void aJavaHomeThatHoldsNoJavaIsNamed() throws IOException, InterruptedException {
        installJdk("17.0.2");
        terminal = terminal.with("JAVA_HOME", "/opt/gone");

        assertThat(course("solve").err()).contains("JAVA_HOME is /opt/gone", "unset it");
    }

    @Test
    void anOldJavaGivesWayToTheEnvironments() throws IOException, InterruptedException {
        installJdk("11.0.22");
        script("bin/java", "exit 9");
        script("bin/mamba", CREATE);

        assertThat(course("solve").out()).endsWith("[solve]");
    }

    @Test
    void buildsOnlyWhenTheSourcesHaveChangedAndKeepsTheOutputClean() throws IOException, InterruptedException {
        installJdk("17.0.2");

        Terminal.Ran first = course("solve", "my puzzles.txt");
        assertThat(first.err()).contains("building");
        assertThat(first.out()).startsWith("[-").contains("[-Dcourse.home=" + kit + "]")
                .endsWith("[solve][my puzzles.txt]");
        assertThat(course("grade").err()).contains("Preparing").doesNotContain("building");
        assertThat(course("grade").err()).isEmpty();

        Files.delete(kit.resolve("src/main/A.java"));
        assertThat(course("grade").err()).contains("building");
    }

    @Test
    void aBuildThatFailedHalfWayIsTriedAgain() throws IOException, InterruptedException {
        installJdk("17.0.2");
        script("bin/mvn", BUILD + "; exit 1");
        assertThat(course("solve").err()).contains("check the network and run this again");

        installJdk("17.0.2");
        assertThat(course("solve").err()).contains("building").doesNotContain("Waiting");
    }

    @Test
    void anEnvironmentThatIsHalfMadeOrHasLostAPartIsMadeAgain() throws IOException, InterruptedException {
        script("bin/mamba", CREATE + "; echo Could not resolve host; exit 1");
        assertThat(course("solve").err()).contains("Could not resolve host", "mamba could not", "Check the network");

        script("bin/mamba", CREATE);
        assertThat(course("solve").err()).contains("Installing the packages");
        assertThat(course("solve").err()).isEmpty();

        Files.delete(kit.resolve(".course/env/bin/python"));
        assertThat(course("solve").err()).contains("Installing the packages");
    }

    @Test
    void aSetUpThatWasKilledIsTakenOver() throws IOException, InterruptedException {
        script("bin/mamba", CREATE + "; kill -9 $PPID");
        assertThat(course("solve").exitCode()).isNotZero();
        assertThat(kit.resolve(".course/lock")).isSymbolicLink();

        script("bin/mamba", CREATE);
        assertThat(course("solve").out()).endsWith("[solve]");
    }

    @Test
    void twoRunsAtOnceSetUpOnce() throws IOException, InterruptedException {
        script("bin/mamba", "sleep 1; " + CREATE);

        Terminal.Ran both = terminal.succeed("/bin/sh", "-c", "course solve & course rate; wait");

        assertThat(both.err()).containsOnlyOnce("Installing the packages").containsOnlyOnce("building");
        assertThat(both.out()).as(both.err()).contains("[solve]", "[rate]");
    }

    @Test
    void onlyTestAllAsksForTheSlowTestsAndForPublicPuzzlesThatAreThere() throws IOException, InterruptedException {
        installJdk("17.0.2");
        script("bin/mvn", ECHO);
        assertThat(course("test", "--all", "-o").out())
                .isEqualTo("[--batch-mode][--activate-profiles][all][-o][verify]");

        script("shared/puzzles/sets/17clue_49158.txt", "");
        assertThat(course("test", "--all").out()).contains("[-Dpuzzles=" + kit.resolveSibling("shared/puzzles") + "]");
        assertThat(course("test", "-o").out()).isEqualTo("[--batch-mode][-o][verify]");
    }

    private void installJdk(String version) throws IOException {
        script("bin/javac", "echo javac " + version);
        script("bin/java", ECHO);
        script("bin/mvn", BUILD);
    }

    private void script(String name, String body) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        assertThat(Files.writeString(folder.resolve(name), "#!/bin/sh\n" + body).toFile().setExecutable(true)).isTrue();
    }

    private Terminal.Ran course(String... arguments) throws IOException, InterruptedException {
        return terminal.run(Stream.concat(Stream.of(folder.resolve("bin/course")), Stream.of(arguments)).toArray());
    }
}
