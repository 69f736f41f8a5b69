package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Invocation.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.grader.Skeletons;
import sudoku.grader.assignment.Skeleton;
import sudoku.grader.intake.Uploads;

/** From {@code course new} to a graded class, through the command line. */
@Tag("slow")
class NewAssignmentTest {
    @TempDir
    Path folder;

    /** A lesson's checks need the kernel, whose tests rehearse that skeleton. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "LESSON")
    void eachSkeletonPassesItsRehearsalWithoutAWarning(Skeleton skeleton) {
        Invocation rehearsal = course("rehearse", created(skeleton));

        assertThat(rehearsal.exitCode()).as(rehearsal.err()).isZero();
        assertThat(rehearsal.out().lines().filter(line -> !line.contains(" steps on "))).containsExactly(
                "lab-2: the model solution earns 100 of 100.", "lab-2: tried 1 wrong solution, and it loses points.",
                "lab-2: nothing keeps it from being handed out. It is worth 100 points.");
    }

    @Test
    void aRefereeThatRejectsTheModelSolutionFailsTheRehearsalAndFlagsEveryoneItCosts() throws IOException {
        Path lab = created(Skeleton.REFEREED);
        Skeletons.edit(lab.resolve("QueensReferee.java"), "queens.size() == size ?", "size < 9 ?");
        Invocation rehearsal = course("rehearse", lab);
        Path out = folder.resolve("out");
        Invocation grading = course("grade", lab.resolve("solution/Queens.java"), "--assignment", lab, "--out", out);

        assertThat(rehearsal.exitCode()).isEqualTo(2);
        assertThat(rehearsal.err()).contains("is not ready");
        assertThat(grading.err()).contains("The model solution fails large-1");
        assertThat(out.resolve("grades.csv")).content().contains("the model solution fails this too: large-1");
    }

    @Test
    void aRehearsalShowsWhyTheModelSolutionFailsAHiddenTest() throws IOException {
        Path lab = created(Skeleton.TESTS);
        Path hidden = lab.resolve("hidden-tests/RandomReviseTest.java");
        Files.writeString(hidden, Files.readString(hidden).replaceFirst("}\\s*$",
                "@org.junit.jupiter.api.Test void slip() { throw new AssertionError(\"A slip\"); } }"));

        Invocation rehearsal = course("rehearse", lab);

        assertThat(rehearsal.exitCode()).isEqualTo(2);
        assertThat(rehearsal.out()).contains("On what is hidden: RandomReviseTest.slip: A slip");
    }

    @Test
    void nothingIsWrittenOverAndANameMustSuitAProject() throws IOException {
        Uploads.write(folder, "taken/notes.txt", "mine");

        assertThat(course("new", folder.resolve("taken")).err()).contains("is there already");
        assertThat(course("new", folder.resolve("a \"b")).err()).contains("will not do as an assignment's name");
        assertThat(folder.toFile().list()).containsExactly("taken");
    }

    @Test
    void eachTaskHasARowAndAColumnInTheResults() throws IOException {
        Path lab = created(Skeleton.TESTS);
        Path out = folder.resolve("out");

        assertThat(course("grade", lab.resolve("wrong-solutions"), "--assignment", lab, "--out", out).out())
                .containsPattern("support +1 +0\\Rrevise +0 +1");
        assertThat(out.resolve("results.csv")).content().endsWith("""
                always-changed,support,solved,2 of 2 passed.
                always-changed,revise,wrong,2 of 3 passed.
                """);
        assertThat(out.resolve("grades.csv")).content()
                .contains(",task_support,task_revise,points_style\n", ",30,40,10\n");
    }

    @Test
    void aStudentsProjectHasTheProvidedClassesAndTheRefereesPublicPuzzles() {
        course("start", "--assignment", created(Skeleton.TESTS), folder.resolve("one"));
        course("start", "--assignment", Skeletons.write(Skeleton.REFEREED), folder.resolve("two"));

        assertThat(folder.resolve("one/src/main/java/Constraint.java")).exists();
        assertThat(folder.resolve("two/puzzles").toFile().list())
                .containsExactlyInAnyOrder("small-1.txt", "small-2.txt", "large-1.txt", "large-2.txt");
    }

    @Test
    void aFileThatIsNotUtf8IsNamedAndItsEncodingCanBeGiven() throws IOException {
        Path lab = created(Skeleton.TESTS);
        Path work = Files.write(folder.resolve("Arcs.java"),
                Skeletons.model(lab, "others", "другие").getBytes("windows-1251"));
        Invocation guessed = course("check", "--assignment", lab, work);
        Invocation told = course("check", "--assignment", lab, "--encoding", "windows-1251", work);

        assertThat(guessed.err()).containsPattern("Read Arcs.java of Arcs as \\S+\\. If that is wrong.*--encoding");
        assertThat(told.err()).isEqualTo("Read Arcs.java of Arcs as windows-1251.\n");
        assertThat(told.out()).startsWith("Score: 80 of 80");
        assertThat(course("check", "--encoding", "klingon", work).err()).contains("--encoding needs a name");
    }

    @Test
    void workThatMayHaveBeenMisreadIsFlaggedIfItCannotBeRun() throws IOException {
        Path lab = created(Skeleton.TESTS);
        Uploads.write(folder, "class/ada.java", Skeletons.model(lab, "others", "чужие").getBytes("windows-1251"));
        Path out = folder.resolve("out");

        course("grade", folder.resolve("class"), "--assignment", lab, "--out", out, "--encoding", "windows-1252");
        assertThat(out.resolve("grades.csv")).content().contains("ada,0,100,", "it was read as windows-1252");
        course("grade", folder.resolve("class"), "--assignment", lab, "--out", out, "--encoding", "windows-1251");
        assertThat(out.resolve("grades.csv")).content().contains(",30,60,").doesNotContain("encoding");
    }

    private Path created(Skeleton skeleton) {
        assertThat(course("new", "--kind", skeleton, folder.resolve("lab-2")).exitCode()).isZero();
        return folder.resolve("lab-2");
    }
}
