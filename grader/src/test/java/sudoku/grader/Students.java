package sudoku.grader;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Limits;
import sudoku.grader.assignment.Problem;
import sudoku.grader.intake.SourceFile;
import sudoku.grader.intake.Submission;
import sudoku.grader.judge.Grade;
import sudoku.puzzles.Puzzle;

/** Small submissions for tests, and an assignment of three boards that each lack the 1 at r1c1. */
public final class Students {
    private static final Assignment ASSIGNMENT = new Assignment(Path.of("tiny"), "Tiny",
            new Limits(Duration.ofMillis(1_500), 48),
            List.of(problem("first", ".234 3412 2143 4321"), problem("second", ".324 2413 3142 4231"),
                    problem("third", ".432 3214 4123 2341")),
            List.of());

    private Students() {
    }

    /** The assignment. The digit at r1c2 tells its puzzles apart: 2, 3, then 4. */
    public static Assignment assignment() {
        return ASSIGNMENT;
    }

    static Grade gradeSource(String source) {
        Submission submission = Submission.of("student", List.of(new SourceFile("Mine.java", source)));
        return new Grader(ASSIGNMENT).grade(List.of(submission)).grades().get(0);
    }

    /** Grades a solver that is right, except that on the second puzzle it first runs this code, from line 5. */
    static Grade gradeSlip(String code) {
        return gradeSource("""
                import sudoku.*; import java.util.*;
                public class Mine implements Solver {
                  static List<Object> hoard = new LinkedList<>(); static int deep(int n) { return deep(n + 1) + 1; }
                  public void solve(Board board) {
                    if (board.digitAt(new Cell(1, 2)) == 3) { %s }
                    board.place(new Cell(1, 1), 1);
                  }
                }
                """.formatted(code));
    }

    private static Problem problem(String name, String givens) {
        return Problem.of(new Puzzle(name, givens), 10);
    }
}
