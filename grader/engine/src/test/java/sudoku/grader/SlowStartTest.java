package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;

/** Solvers that take a good part of their time to get going, and those that need nearly all of it. */
@Tag("slow")
class SlowStartTest {
    private static final String NO_GUESSING = """
            format: 1
            title: No guessing
            limits: {cpu-seconds: 2, memory-mb: 48}
            puzzles: [{name: problem-1, points: 10}]
            method: {requires: naked, no-guessing: true, points: 5}
            """;
    private static final String LOGIC = Students.model("lab-1994");

    @Test
    void aSlowInitialiserHidesNoRule() {
        Grade grade = Students.gradeOn(NO_GUESSING,
                LOGIC.replace("Solver {", "Solver { static { " + workFor(500) + " }"));

        assertThat(grade.score()).isEqualTo(15);
        assertThat(grade.flags()).isEmpty();
    }

    @Test
    void norDoesItHideGuessing() {
        Grade grade = Students.gradeOn(NO_GUESSING,
                Students.model("search", "describe(board);", workFor(500) + " describe(board);"));

        assertThat(grade.score()).isZero();
        assertThat(grade.flags()).map(Flag::toString)
                .containsExactly("broken rule: it searches, where no guessing is allowed");
    }

    @Test
    void aSolverThatShowsNothingOnTheProbesIsFlaggedWherePointsHangOnThem() {
        Grade grade = Students.gradeOn(NO_GUESSING, Students.model("search", "describe(board);",
                "if (board.emptyCells().size() != 44 || !board.isEmpty(new Cell(1, 1))) { throw new Error(); }"
                        + " describe(board);"));

        assertThat(grade.flags()).map(Flag::toString).containsExactly("unclear evidence: it may guess");
    }

    @ParameterizedTest
    @CsvSource({"1700, solved", "2050, timeout"})
    void aResultCloseToTheLimitIsFlaggedEitherWay(int millis, String outcome) {
        Grade grade = Students.gradeOn(NO_GUESSING, LOGIC.replace("boolean progress = true;",
                "if (board.emptyCells().size() == 44) { " + workFor(millis) + " } boolean progress = true;"));

        assertThat(grade.verdicts().get(0).outcome()).hasToString(outcome);
        assertThat(grade.flags()).map(Flag::toString)
                .containsExactly("may vary: close to the time limit on problem-1");
    }

    /** By processor time, so that it is the same on any machine. */
    private static String workFor(int millis) {
        return "var threads = java.lang.management.ManagementFactory.getThreadMXBean();"
                + " while (threads.getCurrentThreadCpuTime() < " + millis + "_000_000L) { }";
    }
}
