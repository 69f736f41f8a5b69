package sudoku.grader.pipeline;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.cells.code.SourceFile;
import sudoku.cells.lesson.LessonCheck;
import sudoku.common.errors.BadInputException;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFolder;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.compile.CompilerProcess;
import sudoku.grader.evidence.JudgedTest;
import sudoku.grader.evidence.TestRun;
import sudoku.grader.grade.TestResult;
import sudoku.grader.program.CompileRequest;
import sudoku.grader.program.Program;
import sudoku.grader.program.StudentApi;
import sudoku.grader.program.Suite;
import sudoku.grader.program.TestSources;
import sudoku.grader.run.Session;
import sudoku.grader.run.TestFiles;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.JUnitRun;

/**
 * A problem set's JUnit tests, compiled. A test that earns no points, or is not in the set, is left out.
 *
 * @param warnings what the instructor should know of them, as sentences
 */
public record TestPlan(Suite visible, Suite hidden, TaskTests tasks, List<String> warnings) {
    /** The tests that students have, or those that they never see. */
    enum Round { VISIBLE, HIDDEN }

    /** Compiles the tests against the starter, so that they can use only what every student was given. */
    static TestPlan of(ProblemSet problemSet, StudentApi api, CompilerProcess compiler) {
        Assignment assignment = problemSet.assignment();
        if (assignment.isLesson()) {
            return ofLesson(problemSet);
        }
        AssignmentFolder folder = assignment.folder();
        boolean hasTasks = !assignment.tasks().isEmpty();
        boolean listsVisible = hasTasks || assignment.tests().visible() > 0;
        // A task's points are shared with its hidden tests, so even a student's check must know how many there are.
        boolean listsHidden = hasTasks || runsHidden(problemSet);
        Suite visible = Suite.NONE;
        Suite hidden = Suite.NONE;
        if (listsVisible) {
            visible = compiler.compileTests(visibleSourcesIn(folder, listsHidden), api);
        }
        if (listsHidden) {
            List<SourceFile> hiddenSources = folder.javaFilesIn(folder.hiddenTests());
            hidden = compiler.compileTests(visibleSourcesIn(folder, listsHidden).followedBy(hiddenSources), api);
        }

        TaskTests tasks = TaskTests.of(assignment, visible.tests(), hidden.tests());
        List<String> warnings = new ArrayList<>();
        Suite earningVisible = earning(visible, assignment.tests().visible(), folder.visibleTests(), tasks, warnings);
        Suite earningHidden = Suite.NONE;
        if (problemSet.complete()) {
            earningHidden = earning(hidden, assignment.tests().hidden(), folder.hiddenTests(), tasks, warnings);
        }
        return new TestPlan(earningVisible, earningHidden, tasks, List.copyOf(warnings));
    }

    /** What the problem set's JUnit tests may read, if it has any. */
    static Optional<TestFiles> filesFor(ProblemSet problemSet) {
        Assignment assignment = problemSet.assignment();
        boolean hasTests = assignment.tests().visible() > 0 || !assignment.tasks().isEmpty() || runsHidden(problemSet);
        if (assignment.isLesson() || !hasTests) {
            return Optional.empty();
        }
        return Optional.of(filesIn(assignment.folder(), runsHidden(problemSet)));
    }

    /** The same tests, compiled against a student's classes. */
    TestPlan against(Program program, CompileRequest request, CompilerProcess compiler) {
        return new TestPlan(compiler.compileTests(visible, program, request),
                compiler.compileTests(hidden, program, request), tasks, warnings);
    }

    /** Runs the visible or the hidden tests. */
    List<TestRun> run(Round round, ProblemSet problemSet, Session session) {
        return run(round == Round.HIDDEN ? hidden : visible, round, problemSet, session);
    }

    /** Runs a test again. */
    TestRun repeat(TestRun first, ProblemSet problemSet, Session session) {
        Suite alone = first.suite().keeping(test -> test.name().equals(first.name()));
        return run(alone, first.hidden() ? Round.HIDDEN : Round.VISIBLE, problemSet, session).get(0);
    }

    /** Each test of a submission that could not be run. */
    List<JudgedTest> allFailed(Shown shown) {
        List<JudgedTest> failed = new ArrayList<>();
        for (JUnitRun.Test test : visible.tests()) {
            failed.add(new JudgedTest(new TestResult(test.name(), false, false), tasks.taskOf(test), 0));
        }
        if (shown.includesHidden()) {
            for (JUnitRun.Test test : hidden.tests()) {
                failed.add(new JudgedTest(new TestResult(test.name(), true, false), tasks.taskOf(test), 0));
            }
        }
        return failed;
    }

    /** The visible tests have no seed, so that a student's check agrees with the grade. */
    private List<TestRun> run(Suite suite, Round round, ProblemSet problemSet, Session session) {
        Duration limit = problemSet.assignment().limits().cpuTime();
        boolean isHidden = round == Round.HIDDEN;
        List<Attempt> attempts =
                isHidden ? session.testHidden(suite, problemSet.testSeed(), limit) : session.test(suite, 0, limit);
        List<TestRun> runs = new ArrayList<>();
        for (int index = 0; index < attempts.size(); index++) {
            JUnitRun.Test test = suite.tests().get(index);
            runs.add(new TestRun(test.name(), isHidden, tasks.taskOf(test), suite, attempts.get(index)));
        }
        return runs;
    }

    /** A lesson's checks are listed as tests, but are compiled with each notebook and run without JUnit. */
    private static TestPlan ofLesson(ProblemSet problemSet) {
        List<JUnitRun.Test> visible = new ArrayList<>();
        List<JUnitRun.Test> hidden = new ArrayList<>();
        for (LessonCheck check : problemSet.assignment().lesson().checks()) {
            JUnitRun.Test test = new JUnitRun.Test(check.name(), check.exercise(), check.name());
            if (check.hidden()) {
                hidden.add(test);
            } else {
                visible.add(test);
            }
        }
        TaskTests tasks = TaskTests.of(problemSet.assignment(), visible, hidden);
        return new TestPlan(listing(visible), problemSet.complete() ? listing(hidden) : Suite.NONE, tasks, List.of());
    }

    private static Suite listing(List<JUnitRun.Test> tests) {
        return new Suite(List.of(), Map.of(), tests, List.of(), List.of(), "");
    }

    private static boolean runsHidden(ProblemSet problemSet) {
        Assignment assignment = problemSet.assignment();
        return problemSet.complete() && (assignment.tests().hidden() > 0 || !assignment.tasks().isEmpty());
    }

    private static TestSources visibleSourcesIn(AssignmentFolder folder, boolean withHiddenData) {
        List<URI> resources = filesIn(folder, withHiddenData).resources().stream().map(Path::toUri).toList();
        return new TestSources(folder.javaFilesIn(folder.starterSources()), List.of(),
                folder.javaFilesIn(folder.visibleTests()), resources);
    }

    private static TestFiles filesIn(AssignmentFolder folder, boolean withHidden) {
        Optional<Path> hidden = Optional.empty();
        if (withHidden && Files.isDirectory(folder.hiddenTests())) {
            hidden = Optional.of(folder.hiddenTests().toAbsolutePath().normalize());
        }
        return new TestFiles(folder.starter().toAbsolutePath().normalize(), hidden);
    }

    /** The suite's tests that earn points: those in a task, and the others if there are points for them. */
    private static Suite earning(Suite suite, double points, Path folder, TaskTests tasks, List<String> warnings) {
        List<String> inNoTask = suite.tests().stream().filter(test -> tasks.taskOf(test).isEmpty())
                .map(JUnitRun.Test::name).toList();
        if (points > 0 && inNoTask.isEmpty()) {
            throw new BadInputException("The assignment gives points for tests, but there is none in " + folder
                    + (suite.tests().isEmpty() ? "." : " that is not in a task."));
        }
        for (String name : suite.uncounted()) {
            warnings.add("The tests in " + name + " are not counted, since Maven would not run them. It runs top-level"
                    + " classes named like SomethingTest.");
        }
        if (points == 0 && !inNoTask.isEmpty()) {
            warnings.add("These tests are in no task, and so earn nothing: " + String.join(", ", inNoTask) + ".");
        }
        return suite.keeping(test -> points > 0 || !tasks.taskOf(test).isEmpty());
    }
}
