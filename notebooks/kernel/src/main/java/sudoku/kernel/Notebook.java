package sudoku.kernel;

import sudoku.grader.Grader;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.intake.Intake;
import sudoku.grader.judge.GradedClass;

/** The functions that a notebook can call without importing anything. */
public final class Notebook {
    private Notebook() {
    }

    /** Compiles, runs and judges the eight example submissions to the 1994 exercise, as {@code course grade} does. */
    public static GradedClass gradeExampleClass() {
        Assignment lab = Kit.current().assignment(Kit.DEFAULT_ASSIGNMENT);
        return new Grader(lab).grade(Intake.readClass(lab.exampleClass(), entry -> false));
    }
}
