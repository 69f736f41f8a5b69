package sudoku.grader;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.child.Attempt;
import sudoku.grader.child.JUnitRun;
import sudoku.grader.compile.CompileRequest;
import sudoku.grader.compile.CompilerProcess;
import sudoku.grader.compile.TestSources;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.evidence.JudgedTest;
import sudoku.grader.evidence.TestRun;
import sudoku.grader.grade.TestResult;
import sudoku.grader.program.Program;
import sudoku.grader.program.StudentApi;
import sudoku.grader.program.Suite;
import sudoku.grader.run.Session;
import sudoku.grader.run.TestFiles;

/**
 * A paper's JUnit tests, compiled. A test that earns no points, or is not on the paper, is left out.
 *
 * @param warnings what the instructor should know of them, as sentences
 */
record TestPlan(Suite visible, Suite hidden, TaskTests tasks, List<String> warnings) {
    /** Compiles the tests against the starter, so that they can use only what every student was given. */
    static TestPlan of(Paper paper, StudentApi api, CompilerProcess compiler) {
        Assignment assignment = paper.assignment();
        if (assignment.lesson().hasExercises()) {
            return ofLesson(paper);
        }
        boolean hasTasks = !assignment.tasks().isEmpty();
        // A task's points are shared with its hidden tests, so even a student's check must know how many there are.
        boolean listsHidden = hasTasks || runsHidden(paper);
        Suite visible = Suite.NONE;
        Suite hidden = Suite.NONE;
        if (listsHidden || assignment.tests().visible() > 0) {
            TestSources sources = new TestSources(assignment.javaFilesIn(assignment.starterSources()), List.of(),
                    assignment.javaFilesIn(assignment.visibleTests()),
                    filesOf(assignment, listsHidden).resources().stream().map(Path::toUri).toList());
            visible = hasTasks || assignment.tests().visible() > 0 ? compiler.compileTests(sources, api) : visible;
            hidden = !listsHidden ? hidden
                    : compiler.compileTests(sources.followedBy(assignment.javaFilesIn(assignment.hiddenTests())), api);
        }
        TaskTests tasks = new TaskTests(assignment, visible.tests(), hidden.tests());
        List<String> warnings = new ArrayList<>();
        return new TestPlan(earning(visible, assignment.tests().visible(), assignment.visibleTests(), tasks, warnings),
                !paper.complete() ? Suite.NONE
                        : earning(hidden, assignment.tests().hidden(), assignment.hiddenTests(), tasks, warnings),
                tasks, List.copyOf(warnings));
    }

    /** A lesson's checks are listed as tests, but are compiled with each notebook and run without JUnit. */
    private static TestPlan ofLesson(Paper paper) {
        List<Suite> suites = Stream.of(false, true).map(hidden -> new Suite(List.of(), Map.of(),
                paper.assignment().lesson().checks().stream().filter(check -> check.hidden() == hidden)
                        .map(check -> new JUnitRun.Test(check.name(), check.exercise(), check.name())).toList(),
                List.of(), List.of(), "")).toList();
        return new TestPlan(suites.get(0), paper.complete() ? suites.get(1) : Suite.NONE,
                new TaskTests(paper.assignment(), suites.get(0).tests(), suites.get(1).tests()), List.of());
    }

    /** What the paper's tests may read, if it has tests. */
    static Optional<TestFiles> filesFor(Paper paper) {
        Assignment assignment = paper.assignment();
        return assignment.lesson().hasExercises()
                || assignment.tests().visible() == 0 && assignment.tasks().isEmpty() && !runsHidden(paper)
                ? Optional.empty()
                : Optional.of(filesOf(assignment, runsHidden(paper)));
    }

    /** The same tests, compiled against a student's classes. */
    TestPlan against(Program program, CompileRequest request, CompilerProcess compiler) {
        return new TestPlan(compiler.compileTests(visible, program, request),
                compiler.compileTests(hidden, program, request), tasks, warnings);
    }

    /** Runs the visible or the hidden tests. The visible ones have no seed, so that a student's check agrees. */
    List<TestRun> run(boolean isHidden, Paper paper, Session session) {
        return run(suite(isHidden), isHidden, paper, session);
    }

    /** Runs a test again. */
    TestRun repeat(TestRun first, Paper paper, Session session) {
        return run(first.suite().keeping(test -> test.name().equals(first.name())), first.hidden(), paper, session)
                .get(0);
    }

    private List<TestRun> run(Suite suite, boolean isHidden, Paper paper, Session session) {
        Duration limit = paper.assignment().limits().cpuTime();
        List<Attempt> attempts = isHidden ? session.testHidden(suite, paper.testSeed(), limit)
                : session.test(suite, 0, limit);
        List<TestRun> runs = new ArrayList<>();
        for (int index = 0; index < attempts.size(); index++) {
            JUnitRun.Test test = suite.tests().get(index);
            runs.add(new TestRun(test.name(), isHidden, tasks.taskOf(test), suite, attempts.get(index)));
        }
        return runs;
    }

    /** Each test of a submission that could not be run. */
    List<JudgedTest> allFailed(boolean withHidden) {
        return Stream.of(false, true).filter(isHidden -> withHidden || !isHidden)
                .flatMap(isHidden -> suite(isHidden).tests().stream().map(test ->
                        new JudgedTest(new TestResult(test.name(), isHidden, false), tasks.taskOf(test), 0)))
                .toList();
    }

    Suite suite(boolean isHidden) {
        return isHidden ? hidden : visible;
    }

    private static boolean runsHidden(Paper paper) {
        return paper.complete() && (paper.assignment().tests().hidden() > 0 || !paper.assignment().tasks().isEmpty());
    }

    private static TestFiles filesOf(Assignment assignment, boolean withHidden) {
        Optional<Path> hidden = withHidden && Files.isDirectory(assignment.hiddenTests())
                ? Optional.of(assignment.hiddenTests().toAbsolutePath().normalize()) : Optional.empty();
        return new TestFiles(assignment.starter().toAbsolutePath().normalize(), hidden);
    }

    /** The suite's tests that earn points: those in a task, and the others if there are points for them. */
    private static Suite earning(Suite suite, double points, Path folder, TaskTests tasks, List<String> warnings) {
        List<String> inNoTask = suite.tests().stream().filter(test -> tasks.taskOf(test).isEmpty())
                .map(JUnitRun.Test::name).toList();
        if (points > 0 && inNoTask.isEmpty()) {
            throw new BadInputException("The assignment gives points for tests, but there is none in " + folder
                    + (suite.tests().isEmpty() ? "." : " that is not in a task."));
        }
        suite.uncounted().forEach(name -> warnings.add("The tests in " + name + " are not counted, since Maven would"
                + " not run them. It runs top-level classes named like SomethingTest."));
        if (points == 0 && !inNoTask.isEmpty()) {
            warnings.add("These tests are in no task, and so earn nothing: " + String.join(", ", inNoTask) + ".");
        }
        return suite.keeping(test -> points > 0 || !tasks.taskOf(test).isEmpty());
    }
}
