package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sudoku.grader.judge.Outcome.CRASHED;
import static sudoku.grader.judge.Outcome.OUT_OF_MEMORY;
import static sudoku.grader.judge.Outcome.SOLVED;
import static sudoku.grader.judge.Outcome.STUCK;
import static sudoku.grader.judge.Outcome.TIMEOUT;
import static sudoku.grader.judge.Outcome.WRONG;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Limits;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.Submission;
import sudoku.grader.judge.Grade;
import sudoku.grader.judge.Outcome;
import sudoku.grader.judge.Verdict;

class MisbehavingSolversTest {
    static Stream<Arguments> slips() {
        return Stream.of(
                arguments("return;", STUCK, "1 cell is left."),
                arguments("board.place(new Cell(1, 1), 4, \"a hunch\"); return;", WRONG, "move 1, r1c1 = 4: a hunch"),
                arguments("int[][] a = board.toArray(); a[0][0] = 2; board.fill(a); return;", WRONG, "cells: [r1c1]"),
                arguments("board.digitAt(new Cell(0, 0));", CRASHED, "Mine.java, line 5: IllegalArgumentException"),
                arguments("deep(0);", CRASHED, "Mine.java, line 3: StackOverflowError"),
                arguments("throw new Error(\"x\".repeat(999_999));", CRASHED, "Error: xxx"),
                arguments("System.exit(0);", CRASHED, "System.exit"),
                arguments("new Scanner(System.in).nextInt();", CRASHED, "NoSuchElementException"),
                arguments("while (true) { }", TIMEOUT, "Mine.java, line 5: Still running at the limit of 1.5 s"),
                arguments("while (true) { try { board.isFull(); } catch (Throwable t) { } }", TIMEOUT, "line 5"),
                arguments("while (true) { System.out.println(board); }", TIMEOUT, "line 5"),
                arguments("while (true) { hoard.add(new int[100]); }", OUT_OF_MEMORY, "48 MB"),
                arguments("hoard.add(new long[100_000_000]);", OUT_OF_MEMORY, "Mine.java, line 5"),
                arguments("new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out))"
                        + ".print(\"\\0\\6solved\");", CRASHED, "without an answer"),
                arguments("new Thread(() -> { while (true) { } }).start();", SOLVED, ""));
    }

    @ParameterizedTest
    @MethodSource("slips")
    void aFailureOnOnePuzzleCostsOnlyThatPuzzle(String code, Outcome outcome, String detail) {
        Grade grade = Students.gradeSlip(code);
        assertThat(grade.verdicts()).extracting(Verdict::outcome).containsExactly(SOLVED, outcome, SOLVED);
        assertThat(grade.verdicts().get(1).detail()).contains(detail);
        assertThat(grade.score()).isEqualTo(outcome == SOLVED ? 30 : 20);
    }

    @Test
    void aFailingStaticInitialiserIsTheStudentsCrash() {
        Grade grade = Students.gradeSource("""
                class Mine implements sudoku.Solver {
                  static int first = (new int[0])[0];
                  public void solve(sudoku.Board board) { }
                }""");
        assertThat(grade.verdicts()).allSatisfy(verdict -> {
            assertThat(verdict.outcome()).isEqualTo(CRASHED);
            assertThat(verdict.detail()).startsWith("Mine.java, line 2: ArrayIndexOutOfBoundsException");
        });
    }

    @Test
    void staticFieldsCarryNothingFromOnePuzzleToTheNext() {
        Grade grade = Students.gradeSource("""
                class Mine implements sudoku.Solver {
                  static int calls;
                  public void solve(sudoku.Board board) { board.place(new sudoku.Cell(1, 1), ++calls); }
                }""");
        assertThat(grade.solvedProblems()).containsExactly(1, 2, 3);
    }

    @Test
    void theChildHasNoReferenceSolverToFind() {
        Grade grade = Students.gradeSlip("try { Class.forName(\"sudoku.methods.Search\"); }"
                + " catch (ClassNotFoundException e) { throw new Error(\"not there\"); }");
        assertThat(grade.verdicts().get(1).detail()).endsWith("not there");
    }

    @Test
    void aChildThatCannotStartIsTheGradersFaultAndIsNeverScored() {
        Assignment lab = Kit.current().assignment(Kit.DEFAULT_ASSIGNMENT);
        Assignment noHeap = new Assignment(lab.folder(), lab.title(), new Limits(Duration.ofSeconds(1), 0),
                lab.problems(), List.of());
        Submission sound = Intake.readOne(lab.exampleClass().resolve("student-1"));
        assertThatExceptionOfType(GraderFault.class).isThrownBy(() -> new Grader(noHeap).grade(List.of(sound)))
                .withMessageContaining("Cannot start a JVM").withMessageContaining("heap");
    }
}
