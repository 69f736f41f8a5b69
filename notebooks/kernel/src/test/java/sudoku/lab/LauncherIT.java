package sudoku.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.grader.Kit;

/** The launcher's decisions, tried on a skeleton of the kit with scripts standing in for Java, Maven and conda. */
class LauncherIT {
    private static final List<String> UTILITIES =
            List.of("cat", "cksum", "cmp", "dirname", "find", "ls", "mkdir", "readlink", "rm", "sed", "sort");
    private static final String BUILD = """
            echo building
            mkdir -p grader/target notebooks/kernel/target
            : >grader/target/sudoku-grader.jar; : >notebooks/kernel/target/sudoku-kernel.jar""";

    private Path kit;
    private Path bin;

    private record Result(int exitCode, String out, String err) { }

    @BeforeEach
    void layOutAKitUnderAPathWithSpaces(@TempDir Path folder) throws IOException {
        kit = Files.createDirectories(folder.resolve("my course")).toRealPath();
        bin = Files.createDirectories(folder.resolve("bin"));
        Files.copy(Kit.current().home().resolve("course"), kit.resolve("course"), StandardCopyOption.COPY_ATTRIBUTES);
        for (String file : List.of("pom.xml", "environment.yml", "src/pom.xml", "src/main/A.java", "grader/pom.xml",
                "grader/src/main/B.java", "notebooks/kernel/pom.xml", "notebooks/kernel/src/main/C.java")) {
            Files.createDirectories(kit.resolve(file).getParent());
            Files.writeString(kit.resolve(file), file);
        }
        for (String utility : UTILITIES) {
            script(utility, "PATH=/usr/bin:/bin exec " + utility + " \"$@\"");
        }
        Files.createSymbolicLink(bin.resolve("course"), kit.resolve("course"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"grade", "test", "lab"})
    void withNoToolsItSaysWhatToInstall(String command) throws IOException, InterruptedException {
        Result result = course(command);
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains("Install", "micromamba").hasLineCount(1);
    }

    @Test
    void anOldJdkWillNotDo() throws IOException, InterruptedException {
        installJdk("1.8.0_402");
        assertThat(course("grade").err()).contains("version 17 or later");
    }

    @Test
    void buildsOnlyWhenTheSourcesHaveChangedAndKeepsTheOutputClean() throws IOException, InterruptedException {
        installJdk("17.0.2");
        Result first = course("solve", "my puzzles.txt");
        assertThat(first.err()).contains("building");
        assertThat(first.out()).startsWith("[-").contains("[-Dcourse.home=" + kit + "]")
                .endsWith("[solve][my puzzles.txt]");
        assertThat(course("grade").err()).contains("Preparing").doesNotContain("building");
        assertThat(course("grade").err()).isEmpty();
        Files.delete(kit.resolve("src/main/A.java"));
        assertThat(course("grade").err()).contains("building");
    }

    @Test
    void aFailedInstallationIsTriedAgain() throws IOException, InterruptedException {
        script("mamba", "mkdir -p \"$6\"; echo attempt; exit 1");
        assertThat(course("grade").err()).contains("attempt", "mamba could not create the environment");
        assertThat(course("grade").err()).contains("attempt");
    }

    private void installJdk(String version) throws IOException {
        script("javac", "echo javac " + version);
        script("java", "printf '[%s]' \"$@\"");
        script("mvn", BUILD);
    }

    private void script(String name, String body) throws IOException {
        assertThat(Files.writeString(bin.resolve(name), "#!/bin/sh\n" + body).toFile().setExecutable(true)).isTrue();
    }

    private Result course(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder launcher = new ProcessBuilder(bin.resolve("course").toString()).directory(bin.toFile());
        launcher.command().addAll(List.of(arguments));
        launcher.environment().clear();
        launcher.environment().put("PATH", bin.toString());
        Process process = launcher.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), out, err);
    }
}
