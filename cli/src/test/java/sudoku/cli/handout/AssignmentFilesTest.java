package sudoku.cli.handout;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.common.files.Bundle;
import sudoku.grader.Grader;
import sudoku.grader.Students;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.HandOut;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.intake.Uploads;
import sudoku.grader.loading.AssignmentFiles;
import sudoku.grader.loading.Assignments;

class AssignmentFilesTest {
    private static final String YAML = """
            format: 1
            title: "Week 3: 数独"    # The key is in my drawer.
            limits: {cpu-seconds: 1, memory-mb: 48}
            puzzles:
              - {name: zeros, givens: 0234341221434321, points: 10}
              - {name: shared, file: ../sets/open.txt, points: 10}
              - {name: typed, givens: .324 2413 3142 4231, hidden: true, points: 12.5}
              - {name: filed, file: exam.txt, hidden: true, points: 10}
            tests: {hidden: 5}
            style: {points: 5, rules: rules.xml}
            leaderboard: {file: race.txt, copies: 2, cpu-seconds: 1}
            """;
    private static final String HAND_OUT = """
            ![A board](pictures/my%20board.png) <img src="hint.svg"> [Elsewhere](https://example.invalid/a.pdf)
            [Slips](exam.txt) [that](race.txt) [must](solution/Mine.java) [stay](assignment.yml) [in](../sets/other.txt)
            [too](wrong-solutions/slow/Mine.java)
            """;

    @TempDir
    Path folder;

    private Assignment assignment;

    @BeforeEach
    void writeAnAssignmentWithSomethingOfEveryKind() throws IOException {
        Uploads.write(folder, "sets/open.txt", ".234341221434321", "sets/other.txt", "");
        assignment = Assignments.read(Uploads.write(folder.resolve("week-3"), "assignment.yml", YAML,
                "README.md", HAND_OUT, "pictures/my board.png", "", "hint.svg", "", "notes.txt", "",
                "rules.xml", "<a/>", "exam.txt", ".432321441232341", "race.txt", "..32321441232341",
                "solution/Mine.java", Students.TINY_SOLVER, "hidden-tests/ATest.java", "", "example-class/a.java", "",
                "wrong-solutions/slow/Mine.java", Students.TINY_SOLVER,
                "starter/Mine.java", "class Mine { }", "starter/out/Mine.class", "", "starter/Mine.java.bak", "",
                "starter/.git/objects/1", "", "starter/target/a.jar", ""));
    }

    @Test
    void studentsGetOnlyWhatIsPickedForThem() throws IOException {
        Path copy = written(AssignmentFiles.forStudents(assignment, List.of()));

        assertThat(filesIn(copy)).containsExactlyInAnyOrder("assignment.yml", "README.md", "pictures/my board.png",
                "hint.svg", "files/1-open.txt", "rules.xml", "starter/Mine.java");
        assertThat(copy.resolve("assignment.yml")).content().doesNotContain("drawer", "typed", ".324", "exam", "race");
    }

    @Test
    void theirCopySetsTheSamePublicPaper() throws IOException {
        Assignment copy = Assignments.read(written(AssignmentFiles.forStudents(assignment, List.of())));

        assertThat(ProblemSet.publicPartOf(copy).problems()).isEqualTo(ProblemSet.publicPartOf(assignment).problems());
        assertThat(copy.maxScore()).isEqualTo(assignment.maxScore()).isEqualTo(52.5);
        assertThat(copy.withheldPoints()).hasValue(27.5);
        assertThat(copy.title()).isEqualTo("Week 3: 数独");
        assertThat(ProblemSet.publicPartOf(copy).race()).isNotEmpty().allMatch(puzzle -> puzzle.text().length() == 16);
    }

    @Test
    void anAssignmentThatIsAllHiddenStillOpensForStudents() throws IOException {
        Students.writeAssignment(assignment.source().path(), Students.TINY.replace("points", "hidden: true, points"));
        Assignment copy = Assignments.read(written(AssignmentFiles.forStudents(Assignments.read(
                assignment.source().path()), List.of())));

        assertThat(Grader.check(copy, assignment.folder().solution(), Students.COMPILERS).toString())
                .contains("0 of 0", "are worth 30 more");
    }

    @Test
    void aCopyForGradingSetsTheSameWholePaper() throws IOException {
        Path copy = written(AssignmentFiles.forGrading(assignment));
        ProblemSet problemSet = ProblemSet.of(Assignments.read(copy), "secret");

        assertThat(problemSet.problems()).isEqualTo(ProblemSet.of(assignment, "secret").problems());
        assertThat(problemSet.race()).isEqualTo(ProblemSet.of(assignment, "secret").race());
        assertThat(filesIn(copy)).contains("hidden-tests/ATest.java")
                .doesNotContain("solution/Mine.java", "wrong-solutions/slow/Mine.java", "example-class/a.java");
    }

    @Test
    void theHandOutsLinksAreFollowedHoweverTheyAreWritten() throws IOException {
        Uploads.write(assignment.source().path(), "a b.png", "", "c (1).png", "", "d+e.png", "", "e.md", "", "100%.txt",
                "",
                "README.md", """
                [![A](<a b.png>)](c%20(1).png?raw=true) ![D][d] <a href="e.md#top">E</a> [All](100%.txt) [Up](#top)

                <!-- <a href="notes.txt"> [For assistants](notes.txt) -->

                `[Code](notes.txt)` [Typo](hnit.svg)

                [d]: d+%65.png
                """);
        HandOut handOut = HandOut.of(assignment);

        assertThat(handOut.files())
                .containsExactlyInAnyOrder("README.md", "a b.png", "c (1).png", "d+e.png", "e.md", "100%.txt");
        assertThat(handOut.deadLinks()).containsExactly("hnit.svg");
    }

    private Path written(Bundle bundle) throws IOException {
        Path copy = folder.resolve("far/away");
        bundle.writeFolder(copy);
        return copy;
    }

    private static List<String> filesIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile).map(file -> root.relativize(file).toString()).toList();
        }
    }
}
