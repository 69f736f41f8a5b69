package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import sudoku.grader.assignment.Skeleton;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.intake.Uploads;

/** Honest work with loose ends earns its points, and is not held for what cost it none. */
@Tag("slow")
class UntidyWorkTest {
    private static final Path QUEENS = Skeletons.write(Skeleton.REFEREED);
    private static final Grader GRADER = Skeletons.graderOf(QUEENS);
    private static final String ONLY_SMALL = Skeletons.model(QUEENS, "fill(columns, 0);",
            "if (columns.length < 6) { fill(columns, 0); }");

    @Test
    void aPromptAndANoteCostNothingAndAreRemarkedOn() {
        Grade grade = grade("Queens.java", Skeletons.model(QUEENS, "Scanner input", "System.out.print(\"Board? \");"
                + " Scanner input", "fill(columns, 0);", "fill(columns, 0); Runnable end = () -> System.out.println("
                + "\"Took 3 ms\");", "\" \", row));\n        }", "\" \", row));\n        }\n end.run();"));

        assertThat(grade.score()).isEqualTo(100);
        assertThat(grade.remarks()).anyMatch(remark -> remark.contains("prints more than its answer"));
        assertThat(grade.flags()).isEmpty();
    }

    @Test
    void aRightAnswerAmongOtherAnswersEarnsNothingAndIsHeld() {
        Grade grade = grade("Queens.java", Skeletons.model(QUEENS, "fill(columns, 0);", "for (int each : columns) {"
                + " System.out.println(\". \".repeat(columns.length)); } fill(columns, 0);"));

        assertThat(grade.score()).isZero();
        assertThat(grade.flags()).singleElement().asString().contains("may have cost points", "a right answer may be");
    }

    @Test
    void aLeftoverMainWithATimerIsNeitherFlaggedNorBlamed() {
        Grade grade = grade("Queens.java", ONLY_SMALL, "Bench.java", """
                import java.util.concurrent.*;
                class Bench {
                    public static void main(String[] words) throws Exception {
                        FutureTask<?> run = new FutureTask<>(() -> Queens.main(words), null);
                        run.run();
                        run.get(60, TimeUnit.SECONDS);
                    }
                }""");

        assertThat(grade.score()).isEqualTo(30);
        assertThat(grade.flags()).isEmpty();
        assertThat(grade.remarks()).containsExactly("Graded the class Queens.");
    }

    @Test
    void aHelperThatOnlyHasTheNameOfAProvidedClassIsNeitherFlaggedNorBlamed() {
        Path lab = Skeletons.write(Skeleton.TESTS);
        Grade grade = Skeletons.graderOf(lab).resultOf(Skeletons.upload(lab,
                "Arcs.java", Skeletons.model(lab, "anyMatch", "allMatch"),
                "mine/Constraint.java", "package mine; public class Constraint { }")).grade();

        assertThat(grade.pointsLost()).isPositive();
        assertThat(grade.flags()).isEmpty();
        assertThat(grade.remarks()).isEmpty();
    }

    /** The library's solver stands for logic that is stronger than the kit's: it leaves two solutions alone. */
    @Test
    void whatMayBeStrongLogicIsNotTakenForGuessingInSilence() {
        String rules = Students.TINY + "allow: sudoku.fast\nmethod: {no-guessing: true}\n";
        String solver = "import sudoku.*; class Mine implements Solver { public void solve(Board board) {"
                + " if (%s) { new sudoku.fast.FastSolver().solve(board); } } }";

        assertThat(Students.gradeOn(rules, solver.formatted("board.emptyCells().size() != 4")).flags())
                .anyMatch(Flag::holds);
        assertThat(Students.gradeOn(rules, solver.formatted("true")).flags()).isNotEmpty().noneMatch(Flag::holds);
    }

    @Test
    void namesInJapaneseLoseNoPointsForStyle() {
        String renamed = Skeletons.model(QUEENS, "isSafe", "安全か", "apart", "距離", "fill(columns", "埋める(columns",
                "Arrays.埋める", "Arrays.fill", "boolean fill", "boolean 埋める");

        assertThat(grade("Queens.java", renamed + "class ボード { }").score()).isEqualTo(100);
        assertThat(grade("Queens.java", Skeletons.model(QUEENS, "isSafe", "IsSafe")).score()).isEqualTo(98);
    }

    @Test
    void aMagicIsFlaggedOnlyIfWhatItLoadsCanBeMissed() {
        assertThat(grade("mine.ipynb", Uploads.notebook("%jars plots.jar\n" + ONLY_SMALL)).flags()).isEmpty();
        assertThat(grade("mine.ipynb", Uploads.notebook("%load more.jsh\n" + ONLY_SMALL)).flags()).hasSize(1);
    }

    @Test
    void aNotebookIsMendedAsAFileIs() {
        String pasted = "package week3;\n" + Skeletons.model(QUEENS, "    ", "\u3000", "fill(columns, 0);",
                "assert \"\u3000\".charAt(0) == 0x3000;\u200Bfill(columns, 0);");

        assertThat(grade("Queens.java", pasted).score()).isEqualTo(100);
        assertThat(grade("mine.ipynb", Uploads.notebook(pasted)).score()).isEqualTo(100);
    }

    private static Grade grade(Object... files) {
        return GRADER.resultOf(Skeletons.upload(QUEENS, files)).grade();
    }
}
