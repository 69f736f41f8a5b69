package sudoku.classroom.copies;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.cells.code.SourceFile;
import sudoku.cells.lesson.LessonCopies;
import sudoku.cells.lesson.LessonFile;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.Kit;
import sudoku.grader.grade.Flag;
import sudoku.grader.loading.Assignments;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

class CopyFinderTest {
    private static final String SUM = """
            int sum(int[][] rows) {
                int total = 0;
                for (int row = 0; row < rows.length; row++) {
                    for (int column = 0; column < rows[row].length; column++) {
                        if (rows[row][column] > 0 && rows[row][column] % 2 == 0) { total += rows[row][column]; }
                    }
                }
                return total;
            }
            """;
    private static final String GCD = """
            int gcd(int one, int other) {
                while (other != 0) { int rest = one % other; one = other; other = rest; }
                if (one < 0) { return -one; } else if (one == 0) { throw new Error("Both are 0."); }
                return one;
            }
            """;

    @Test
    void layoutCommentsNamesAndTheOrderOfMethodsHideNothing() {
        String disguised = (GCD + "/* All my own work. */" + SUM).replace("total", "answer").replace("rows", "grid")
                .replace("int rest", "final int rest").replace("{ return -one; }", "return -one;")
                .replace("\n", "\n\n");

        assertThat(flagsOn(List.of(), file("a", SUM + GCD), file("b", disguised), notebook("c", GCD + SUM),
                file("d", SUM.replace("% 2", "% 3") + GCD)))
                .containsExactly("same code: as b, c", "same code: as a, c", "same code: as a, b", "");
    }

    @Test
    void whatAllWereGivenIsLeftOutAndSoIsVeryLittleCode() {
        assertThat(flagsOn(notebook("lesson", SUM).sources(), file("a", SUM + GCD), file("b", SUM + GCD)))
                .containsOnly("");
    }

    @Test
    void teamMatesShareTheirCode() {
        Submission work = file("a", SUM + GCD);

        assertThat(flagsOn(List.of(), work.by(new Student("a", "", Student.Status.HANDED_IN, "Red")),
                work.by(new Student("b", "", Student.Status.HANDED_IN, "Red")))).containsOnly("");
    }

    @Test
    void aLessonsAnswersAreNoSignOfCopying() {
        LessonFile lesson = LessonFile.read(Kit.current().lesson("lesson-5"));
        Submission answered = Submission.of("", new LessonCopies(lesson).answered().sourceFiles("mine.ipynb"));
        Submission[] two = {answered.by(new Student("a")), answered.by(new Student("b"))};

        assertThat(flagsOn(List.of(), two)).doesNotContain("");
        assertThat(flagsOn(SharedCode.of(Assignments.named("search")), two)).containsOnly("");
    }

    private static List<String> flagsOn(List<SourceFile> given, Submission... submissions) {
        CopyFinder copies = new CopyFinder(given);
        Stream.of(submissions).forEach(copies::add);
        Map<String, Flag> flags = copies.flagsOn(Stream.of(submissions).map(Submission::student).toList());
        return Stream.of(submissions).map(each -> Objects.toString(flags.get(each.student().id()), ""))
                .map(flag -> flag.replaceFirst(", apart.*", "")).toList();
    }

    private static Submission file(String student, String methods) {
        return Submission.of(student, List.of(new SourceFile("A.java", "class " + student + " { " + methods + " }")));
    }

    private static Submission notebook(String student, String cell) {
        return Submission.of(student, NotebookFile.of(List.of(NotebookCell.ofCode(cell))).sourceFiles("a.ipynb"));
    }
}
