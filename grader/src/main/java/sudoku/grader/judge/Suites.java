package sudoku.grader.judge;

import java.nio.file.Path;
import java.util.List;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.compile.Suite;
import sudoku.grader.compile.Workshop;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.SourceFile;

/** A paper's JUnit tests, compiled. A suite that is worth no points, or is not on the paper, is empty. */
public record Suites(Suite visible, Suite hidden) {
    /** Compiles the tests against the starter, so that they can use only what every student was given. */
    public static Suites of(Paper paper, Workshop workshop) {
        Assignment assignment = paper.assignment();
        boolean hasHidden = paper.complete() && assignment.tests().hidden() > 0;
        if (assignment.tests().visible() == 0 && !hasHidden) {
            return new Suites(Suite.NONE, Suite.NONE);
        }
        List<SourceFile> starter = Intake.javaFilesIn(assignment.starterSources());
        List<SourceFile> visible = Intake.javaFilesIn(assignment.visibleTests());
        return new Suites(
                assignment.tests().visible() == 0 ? Suite.NONE
                        : required(workshop.compileTests(starter, List.of(), visible), assignment.visibleTests()),
                !hasHidden ? Suite.NONE : required(workshop.compileTests(starter, visible,
                        Intake.javaFilesIn(assignment.hiddenTests())), assignment.hiddenTests()));
    }

    private static Suite required(Suite suite, Path folder) {
        if (suite.tests().isEmpty()) {
            throw new BadInputException("The assignment gives points for tests, but there is none in " + folder + ".");
        }
        return suite;
    }
}
