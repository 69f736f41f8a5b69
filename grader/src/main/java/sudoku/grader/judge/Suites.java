package sudoku.grader.judge;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.compile.CompileRequest;
import sudoku.grader.compile.Program;
import sudoku.grader.compile.Suite;
import sudoku.grader.compile.Workshop;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.SourceFile;
import sudoku.grader.run.Runner;

/** A paper's JUnit tests, compiled. A suite that is worth no points, or is not on the paper, is empty. */
public record Suites(Suite visible, Suite hidden) {
    /** Compiles the tests against the starter, so that they can use only what every student was given. */
    public static Suites of(Paper paper, Workshop workshop) {
        Assignment assignment = paper.assignment();
        if (filesFor(paper).isEmpty()) {
            return new Suites(Suite.NONE, Suite.NONE);
        }
        List<SourceFile> starter = Intake.javaFilesIn(assignment.starterSources());
        List<SourceFile> visible = Intake.javaFilesIn(assignment.visibleTests());
        List<Path> resources = filesFor(paper).orElseThrow().resources();
        return new Suites(
                assignment.tests().visible() == 0 ? Suite.NONE : required(
                        workshop.compileTests(starter, List.of(), visible, resources), assignment.visibleTests()),
                !hasHiddenTests(paper) ? Suite.NONE : required(workshop.compileTests(starter, visible,
                        Intake.javaFilesIn(assignment.hiddenTests()), resources), assignment.hiddenTests()));
    }

    /** What the paper's tests may read, if it has tests. */
    public static Optional<Runner.TestFiles> filesFor(Paper paper) {
        Assignment assignment = paper.assignment();
        if (assignment.tests().visible() == 0 && !hasHiddenTests(paper)) {
            return Optional.empty();
        }
        Path project = assignment.starter().toAbsolutePath().normalize();
        Stream<Path> hidden = Stream.of(assignment.hiddenTests().toAbsolutePath().normalize())
                .filter(folder -> hasHiddenTests(paper));
        return Optional.of(new Runner.TestFiles(project, Stream.concat(Stream.of(project.resolve("src/test/resources"),
                project.resolve("src/main/resources")), hidden).filter(Files::isDirectory).toList()));
    }

    /** The same tests, compiled against a student's classes. */
    public Suites against(Program program, CompileRequest request, Workshop workshop) {
        return new Suites(workshop.compileTests(visible, program, request),
                workshop.compileTests(hidden, program, request));
    }

    /** What the instructor should know of them, as sentences. */
    public List<String> warnings() {
        return Stream.of(visible, hidden).flatMap(suite -> suite.uncounted().stream())
                .map(name -> "The tests in " + name + " are not counted, since Maven would not run them. It runs"
                        + " top-level classes named like SomethingTest.").toList();
    }

    private static boolean hasHiddenTests(Paper paper) {
        return paper.complete() && paper.assignment().tests().hidden() > 0;
    }

    private static Suite required(Suite suite, Path folder) {
        if (suite.tests().isEmpty()) {
            throw new BadInputException("The assignment gives points for tests, but there is none in " + folder + ".");
        }
        return suite;
    }
}
