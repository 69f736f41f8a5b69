package sudoku.cli.handout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.common.Kit;
import sudoku.common.files.Bundle;
import sudoku.grader.Students;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.intake.Uploads;
import sudoku.grader.loading.Assignments;

class PastRehearsalsTest {
    private static final String IDLE = Students.TINY_SOLVER.replace("== 4", "== 0");
    private static final String PUZZLE = ".234341221434321";

    @TempDir
    Path folder;

    /** Together with the next test, which rehearses them, this keeps the list true. */
    @Test
    void theKitsListHasEachOfItsAssignmentsAsItIsNow() throws IOException {
        StringBuilder actual = new StringBuilder(
                "# The kit's assignments as they were rehearsed. The student edition rehearses any that differs.\n");
        for (String name : assignmentsOfTheKit()) {
            // A copy, since a developer's tools may have left files in the folder.
            new Bundle().add(name, Kit.current().assignments().resolve(name)).writeFolder(folder);
            actual.append(PastRehearsals.fingerprintOf(Assignments.read(folder.resolve(name))) + " " + name + "\n");
        }
        Path now = Files.writeString(Path.of("target", PastRehearsals.LIST), actual);

        assertThat(Kit.current().assignments().resolve(PastRehearsals.LIST))
                .as("copy %s over it, and run ./course test --all", now.toAbsolutePath()).hasSameTextualContentAs(now);
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("assignmentsOfTheKit")
    void eachOfThemPassesWithoutAWarning(String name) throws IOException {
        List<String> news = new ArrayList<>();
        new Rehearsal(Assignments.named(name), news::add).run(Students.COMPILERS);

        // The model's steps and costs are told where it has any, and are no warnings.
        news.removeIf(line -> line.contains("the model solution takes up to") || line.contains("model's answer costs"));
        assertThat(news).satisfiesExactly(
                model -> assertThat(model).endsWith("earns 100 of 100."),
                wrong -> assertThat(wrong).endsWith("wrong solutions, and each loses points."));
    }

    @Test
    void anyChangeToAFileOrItsNameChangesTheFingerprintButMovingTheFolderDoesNot() throws IOException {
        Path tiny = tiny("here");
        List<String> seen = new ArrayList<>(List.of(fingerprintOf(tiny)));
        assertThat(fingerprintOf(tiny("there"))).isEqualTo(seen.get(0));

        seen.add(fingerprintOf(Uploads.write(tiny, "solution/Mine.java", IDLE)));
        seen.add(fingerprintOf(Uploads.write(tiny, "hidden-tests/.data", "")));
        Files.move(tiny.resolve("hidden-tests"), tiny.resolve("starter"));
        seen.add(fingerprintOf(tiny));
        Files.writeString(tiny.resolveSibling("outside.txt"), "1.34341221434321");
        seen.add(fingerprintOf(tiny));
        seen.add(fingerprintOf(Files.move(tiny, tiny.resolveSibling("renamed"))));

        assertThat(seen).doesNotHaveDuplicates();
    }

    @Test
    @Tag("slow")
    void anInstructorsOwnIsRehearsedOnceUntilItChangesAndItsWarningsAreRepeated() throws IOException {
        // The cache outlives this test, so each run needs an assignment that it has not seen.
        Path tiny = Uploads.write(tiny("here"), "README.md", "[Key](solution/Mine.java) " + UUID.randomUUID());
        PastRehearsals past = new PastRehearsals(Kit.current());
        List<String> first = new ArrayList<>();
        List<String> second = new ArrayList<>();
        CompilerPool noCompilers = null;

        past.rehearseIfChanged(Assignments.read(tiny), Students.COMPILERS, first::add);
        past.rehearseIfChanged(Assignments.read(tiny), noCompilers, second::add);
        assertThat(second).isEqualTo(first).last().asString().contains("which students will not get");

        Assignment broken = Assignments.read(Uploads.write(tiny, "solution/Mine.java", IDLE));
        for (int run = 1; run <= 2; run++) {
            assertThatThrownBy(() -> past.rehearseIfChanged(broken, Students.COMPILERS, second::add))
                    .hasMessageContaining("its own model solution loses points");
        }
    }

    static List<String> assignmentsOfTheKit() {
        return Kit.current().assignmentNames();
    }

    private Path tiny(String place) throws IOException {
        String yaml = Students.TINY + "  - {name: outside, file: ../outside.txt, points: 1}";
        Uploads.write(folder.resolve(place), "outside.txt", PUZZLE);
        return Uploads.write(folder.resolve(place).resolve("tiny"), "assignment.yml", yaml,
                "solution/Mine.java", Students.TINY_SOLVER);
    }

    private static String fingerprintOf(Path assignment) throws IOException {
        return PastRehearsals.fingerprintOf(Assignments.read(assignment));
    }
}
