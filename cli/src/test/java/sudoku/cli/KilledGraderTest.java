package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Gradings.RIGHT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sqlite.SQLiteConfig;
import sudoku.grader.Students;
import sudoku.grader.intake.OldResults;
import sudoku.grader.jvm.Cache;
import sudoku.grader.jvm.Jvm;

@Tag("slow")
class KilledGraderTest {
    /** With no PATH it finds no bubblewrap, and its children have only themselves to rely on. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Timeout(120)
    void leavesNoChildBehindAndTheNextRunResumes(boolean withPath, @TempDir Path folder)
            throws IOException, InterruptedException {
        Gradings course = new Gradings(folder).handIn("s1/Mine.java", RIGHT, "s2/Mine.java",
                RIGHT.replace("if (", "while (Math.abs(1) > 0) { } if ("));
        Students.writeAssignment(folder.resolve("tiny"), Students.TINY.replace("cpu-seconds: 1,", "cpu-seconds: 600,"));
        ProcessBuilder command = new ProcessBuilder(Jvm.home().resolve("bin/java").toString(), "-cp",
                System.getProperty("java.class.path"), "-D" + Cache.PROPERTY + "=" + Cache.root(),
                Course.class.getName(),
                "grade", "class", "--assignment", "tiny", "--out", "out").directory(folder.toFile());
        command.environment().keySet().removeIf(name -> !withPath && name.equals("PATH"));
        Process grader = command.start();
        List<ProcessHandle> children;
        try {
            while (!hasSavedAGrade(course) || grader.descendants().noneMatch(this::isSpinning)) {
                assertThat(grader.isAlive()).isTrue();
                Thread.sleep(50);
            }
            children = grader.descendants().toList();
        } finally {
            grader.toHandle().destroyForcibly();
        }
        // An orphan that nobody reaps stays in the table of processes, but without its command.
        while (children.stream().anyMatch(child -> child.info().command().isPresent())) {
            Thread.sleep(50);
        }
        assertThat(course.out("grades.csv")).doesNotExist();
        assertThat(course.handIn("s2/Mine.java", RIGHT + "// mended").grade().err())
                .contains("Graded 1; 1 had not changed.");
        assertThat(course.out("earlier/s2/1/Mine.java")).content().contains("while (");
    }

    private static boolean hasSavedAGrade(Gradings course) {
        Path file = course.out(OldResults.RECORD);
        if (Files.notExists(file)) {
            return false;
        }
        try (Connection record = new SQLiteConfig().createConnection("jdbc:sqlite:" + file)) {
            return record.createStatement().executeQuery("SELECT 1 FROM grade").next();
        } catch (SQLException busy) {
            return false;
        }
    }

    private boolean isSpinning(ProcessHandle process) {
        return process.info().arguments().filter(words -> List.of(words).contains("-Xmx48m")).isPresent()
                && process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() > 1_500;
    }
}
