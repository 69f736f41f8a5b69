package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder goes back in time: on purpose by --undo, or by mistake when an older copy is laid over it. */
class GoingBackTest {
    private Gradings course;
    private Path folder;

    @BeforeEach
    void start(@TempDir Path temporary) {
        folder = temporary;
        course = new Gradings(folder);
    }

    @Test
    void aCopyOfTheFolderFromBeforeAnUndoIsNoticedToo() throws IOException {
        course.handIn("s1/Mine.java", IDLE).grade();
        course.handIn("s1/Mine.java", RIGHT).grade();
        FileUtils.copyDirectory(course.out("").toFile(), folder.resolve("backup").toFile());
        course.regrade("--undo");
        FileUtils.copyDirectory(folder.resolve("backup").toFile(), course.out("").toFile());
        assertThat(course.regrade().err()).contains("An older copy", "which was taken back");
    }

    @Test
    void anOlderCopyOfTheFolderNamesWhoItLacks() throws IOException {
        course.handIn("s1/Mine.java", RIGHT).grade();
        FileUtils.copyDirectory(course.out("").toFile(), folder.resolve("backup").toFile());
        course.write("late.java", RIGHT).gradeFrom("late.java");
        FileUtils.copyDirectory(folder.resolve("backup").toFile(), course.out("").toFile());

        assertThat(course.regrade().err()).contains("An older copy", "Added (1): late.");
        assertThatThrownBy(() -> Gradings.term(course)).hasMessageContaining("Added (1): late.");
        course.gradeFrom("late.java", "--confirm");
        assertThat(course.regrade().exitCode()).isZero();
        assertThat(course.scores()).containsExactly("late,30", "s1,30");
    }

    @Test
    void undoPassesOverRunsThatChangedNothingAndLeavesTheSheetsAlone() throws IOException {
        course.handIn("s1/Mine.java", IDLE).grade();
        course.adjust("s1,5,Effort").regrade();
        course.grade();
        assertThat(course.grade("--undo").err()).contains("--undo only takes back");
        assertThat(course.regrade("--undo").err()).contains("Changed: adjustments.csv.");
        assertThat(course.scores()).containsExactly("s1,0");
        assertThat(course.out("adjustments.csv")).content().contains("Effort");
        assertThatThrownBy(() -> Gradings.term(course)).hasMessageContaining("adjustments.csv is not as it was");

        course.regrade("--undo");
        assertThat(course.out("grades.csv")).doesNotExist();
        assertThat(course.regrade("--undo").err()).contains("has no run that can be taken back");
        assertThat(course.run(folder.resolve("class"), "--out", course.out("")).err()).startsWith("Which assignment");
    }

    @Test
    void undoGoesBackToTheAssignmentAsItWas() throws IOException {
        course.handIn("s1/Mine.java", RIGHT).grade();
        course.assign("  - {name: fourth, givens: .234 3412 2143 4321, points: 5}\n").regrade();
        assertThat(course.scores()).containsExactly("s1,35");
        assertThat(course.regrade("--undo").err()).contains("Graded 0; 1 had not changed.");
        assertThat(course.scores()).containsExactly("s1,30");
    }
}
