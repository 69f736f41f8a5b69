package sudoku.kernel.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import sudoku.nonogram.Marks;
import sudoku.runtime.check.CheckReport.Standing;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.NotAttempted;

class ExampleTest {
    @BeforeAll
    static void runChecksOnThisThread() {
        Exercise.runChecksOn(new PlainHost());
    }

    @Test
    void theShortestCallThatFailsIsShownWithTheHintForItsResult() {
        CheckResult result = Example.check(Example.of("f(100)", () -> 0).returns(1),
                Example.of("f(10)", () -> 7L).returns(2L).hint("General.").hintIf(7, "Not seven."),
                Example.of("f(1)", () -> 3).returns(3));

        assertThat(textsOf(result)).containsExactly("f(10)", "2", "It returned 7.", "Not seven.");
        assertThat(textsOf(Example.check(Example.of("f()", () -> 8).returns(2).hintIf(7, "Not seven.")
                .hint("General."))))
                .endsWith("General.");
    }

    @Test
    void arraysAreComparedByTheirContentsAndTextIsQuoted() {
        assertThat(Example.check(Example.of("f()", () -> new int[][] {{1}}).returns(new int[][] {{1}})).standing())
                .isEqualTo(Standing.PASSED);
        assertThat(textsOf(Example.check(Example.of("f()", () -> new int[] {1}).returns(new int[] {2}))))
                .contains("[2]", "It returned [1].");
        assertThat(textsOf(Example.check(Example.of("f()", () -> "a ").returns("a")))).contains("It returned \"a \".");
    }

    @Test
    void anExceptionGetsNoHintThatWasWrittenForAWrongResult() {
        CheckResult result = Example.check(Example.of("f()", () -> Integer.parseInt("x")).returns(1).hint("Add one."));

        assertThat(textsOf(result).toString()).contains("NumberFormatException").doesNotContain("Add one.");
    }

    @Test
    void aWrongResultGetsNoHintUnlessTheCheckHasOne() {
        assertThat(textsOf(Example.check(Example.of("f()", () -> 8).returns(2).hintIf(7, "Not seven."))))
                .containsExactly("f()", "2", "It returned 8.");
    }

    @Test
    void theFaultThatAJudgeFindsIsTheHint() {
        Function<Integer, String> judge = number -> number % 2 == 0 ? "" : number + " is odd.";

        assertThat(Example.check(Example.of("f()", () -> 4).judgedBy("even", judge)).standing())
                .isEqualTo(Standing.PASSED);
        assertThat(textsOf(Example.check(Example.of("f()", () -> 3).judgedBy("even", judge))))
                .containsExactly("f()", "even", "It returned 3.", "3 is odd.");
        assertThat(textsOf(Example.check(Example.<Integer>of("f()", () -> null).judgedBy("even", judge))))
                .containsExactly("f()", "even", "It returned null.");
    }

    @Test
    void aFullStopCannotBeTakenForAMark() {
        assertThat(textsOf(Example.check(Example.of("f()", () -> Marks.parse("##?")).returns(Marks.parse("#?.")))))
                .containsExactly("f()", "\"#?.\"", "It returned \"##?\".");
    }

    @Test
    void nullFailsATestThatCannotTakeIt() {
        assertThat(textsOf(Example.check(Example.<String>of("f()", () -> null).satisfies("a word", String::isEmpty))))
                .contains("a word", "It returned null.");
    }

    @Test
    void whatIsPrintedIsComparedWithoutItsTrailingSpace() {
        assertThat(Example.check(Example.printedBy("f()", () -> System.out.print("a \r\nb\n\n")).returns("a\nb"))
                .standing()).isEqualTo(Standing.PASSED);
    }

    @Test
    void onlyTheRightExceptionPassesAndAStubIsNotOne() {
        assertThat(Stream.<Callable<Object>>of(() -> Integer.parseInt("x"), () -> 1, () -> List.of().get(0),
                ExampleTest::todo)
                .map(code -> Example.check(Example.of("f()", code).throwsA(IllegalArgumentException.class)).standing()))
                .containsExactly(Standing.PASSED, Standing.FAILED, Standing.FAILED, Standing.NOT_ATTEMPTED);
        assertThat(Example.check(Example.of("f()", ExampleTest::todo).throwsA(Exception.class)).standing())
                .isEqualTo(Standing.NOT_ATTEMPTED);
    }

    @Test
    void aCheckWithNoExampleDoesNotPass() {
        assertThatThrownBy(Example::check).hasMessage("A check needs at least one example.");
    }

    private static Object todo() {
        throw new NotAttempted();
    }

    private static List<String> textsOf(CheckResult result) {
        return result.lines().stream().map(CheckResult.Line::text).toList();
    }
}
