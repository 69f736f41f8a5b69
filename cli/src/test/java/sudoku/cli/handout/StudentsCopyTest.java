package sudoku.cli.handout;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.common.Kit;
import sudoku.grader.Grader;
import sudoku.grader.Skeletons;
import sudoku.grader.Students;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Skeleton;
import sudoku.grader.intake.Intake;
import sudoku.grader.loading.AssignmentFiles;
import sudoku.grader.loading.Assignments;

/** The students' copy of an assignment that has tasks, provided classes or a referee. */
class StudentsCopyTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(value = Skeleton.class, names = {"TESTS", "REFEREED"})
    void itChecksAsTheInstructorsOwnDoesAndHoldsNothingHidden(Skeleton skeleton) throws IOException {
        Assignment whole = Assignments.read(Skeletons.write(skeleton));
        AssignmentFiles.forStudents(whole, Skeletons.graderOf(whole.folder().path()).publicTasks()).writeFolder(folder);

        assertThat(Grader.check(Assignments.read(folder), whole.folder().wrongSolutions(), Students.COMPILERS))
                .isEqualTo(Grader.check(whole, whole.folder().wrongSolutions(), Students.COMPILERS));
        assertThat(folder.resolve(Kit.ASSIGNMENT_FILE)).content().doesNotContain("RandomReviseTest", "unseen");
        assertThat(folder.toFile().list()).doesNotContain("hidden-tests", "solution", "QueensReferee.java");
    }

    @ParameterizedTest
    @EnumSource(value = Skeleton.class, names = {"TESTS", "REFEREED"})
    void theCopyForGradescopeGradesInFull(Skeleton skeleton) throws IOException {
        Assignment whole = Assignments.read(Skeletons.write(skeleton));
        AssignmentFiles.forGrading(whole).writeFolder(folder);

        assertThat(Skeletons.graderOf(folder).resultOf(Intake.of(whole).readOne(whole.folder().solution())).grade()
                .score())
                .isEqualTo(100);
    }
}
