package sudoku.grader.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.cells.code.ClassNames;
import sudoku.grader.evidence.JudgedTest;
import sudoku.grader.evidence.JudgedTests;
import sudoku.grader.evidence.TestRun;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Mistake;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.grade.TestResult;
import sudoku.grader.program.EntryPoint;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Fault;
import sudoku.runtime.child.Outcome;

/**
 * Says what a program's failed tests show.
 *
 * @param tasks the names of the assignment's tasks, in its order
 */
public record TestJudge(List<String> tasks, EntryPoint entry, FailureJudge failures) {
    /** Judges the visible tests, and any hidden ones after them. */
    public JudgedTests judge(List<TestRun> runs) {
        List<JudgedTest> tests = runs.stream().map(TestJudge::resultOf).toList();
        List<TestRun> failed = runs.stream().filter(run -> !run.attempt().returned()).toList();
        if (!failed.isEmpty() && !entry.idleStarter().isEmpty()) {
            String why = "The tests call " + entry.idleStarter() + ", which is still the starter's, and not "
                    + entry.name() + ".";
            return new JudgedTests(tests, List.of(new Finding(Mistakes.DOES_NOT_FIT_THE_TESTS, why)), List.of(),
                    List.of(Flag.Kind.MAY_HAVE_COST_POINTS.because(why)), false);
        }
        List<Finding> findings = Stream.concat(tasks.stream(), Stream.of(""))
                .flatMap(task -> findingsOn(task, runs.stream().filter(run -> run.task().equals(task)).toList()))
                .toList();
        List<Flag> flags = failed.stream().filter(TestJudge::doesNotFit).limit(1)
                .map(run -> Flag.Kind.MAY_HAVE_COST_POINTS.because(misfitOf(run))).toList();
        List<Finding> onHidden = failed.stream().filter(TestRun::hidden).map(this::whatHappened).toList();
        return new JudgedTests(tests, findings, onHidden, flags,
                failed.stream().anyMatch(run -> !run.hidden() && run.suite().testsOfParts().contains(run.name())));
    }

    private static JudgedTest resultOf(TestRun run) {
        TestResult result = new TestResult(run.name(), run.hidden(), run.attempt().returned());
        if (run.attempt().end() == Attempt.End.UNRESOLVED) {
            return new JudgedTest(result, run.task(), 0, Outcome.COMPILE_ERROR, "Needs code that does not compile.");
        }
        return new JudgedTest(result, run.task(), run.attempt().work());
    }

    /** A task whose visible tests fail needs no word on its hidden ones. */
    private Stream<Finding> findingsOn(String task, List<TestRun> runs) {
        List<Finding> visible = runs.stream().filter(run -> !run.hidden() && !run.attempt().returned())
                .map(this::whatHappened).toList();
        if (!task.isEmpty() && !visible.isEmpty()) {
            return visible.stream();
        }
        List<TestRun> hidden = runs.stream().filter(TestRun::hidden).toList();
        List<Finding> findings = new ArrayList<>(visible);
        for (TestRun run : hidden) {
            if (!run.attempt().returned()) {
                onAFileNotGraded(run).ifPresent(findings::add);
            }
        }
        onHidden(task, hidden).ifPresent(findings::add);
        return findings.stream();
    }

    /** A file that is missing or does not compile is the cause. That tells nothing of a hidden test. */
    private Optional<Finding> onAFileNotGraded(TestRun run) {
        if (run.attempt().end() != Attempt.End.UNRESOLVED) {
            return failures.missingFiles().behind(run);
        }
        Finding error = failures.judge(run.attempt()).finding();
        return Optional.of(error.at(error.code().stream().limit(1).toList()));
    }

    private Finding whatHappened(TestRun run) {
        List<String> about = List.of(ClassNames.simpleNameOf(run.name()));
        Fault fault = run.attempt().fault();
        if (doesNotFit(run)) {
            return new Finding(Mistakes.DOES_NOT_FIT_THE_TESTS, misfitOf(run)).about(about);
        }
        Finding trouble = failures.judge(run.attempt()).finding();
        if (run.attempt().end() == Attempt.End.UNRESOLVED) {
            return trouble.about(about);
        }
        Optional<Finding> missingFile = failures.missingFiles().behind(run);
        if (missingFile.isPresent()) {
            return missingFile.get().about(about);
        }
        boolean assertion = fault.is(AssertionError.class) && !fault.message().isEmpty();
        // A message of several lines mostly has a picture in it.
        String[] lines = (assertion ? fault.message() : trouble.text()).split("\\R", 2);
        // Code that throws, or has to be stopped, leaves no message on what the test expected.
        Mistake mistake = assertion && fault.cause().isEmpty() ? Mistakes.FAILS_A_TEST
                : Mistakes.FAILS_A_TEST.withAdvice(trouble.mistake().advice());
        return new Finding(inTask(mistake, run.task()), about, run.name() + ": " + lines[0],
                Optional.of(new Finding.Figure("", lines[lines.length - 1])).filter(rest -> lines.length > 1),
                trouble.code());
    }

    private static boolean doesNotFit(TestRun run) {
        Fault fault = run.attempt().fault();
        return !run.suite().misfit().isEmpty()
                && (fault.is(IncompatibleClassChangeError.class) || fault.is(NoClassDefFoundError.class));
    }

    private static String misfitOf(TestRun run) {
        return "The tests do not compile against your classes: " + run.suite().misfit();
    }

    private static Optional<Finding> onHidden(String task, List<TestRun> runs) {
        long failed = runs.stream().filter(run -> !run.attempt().returned()).count();
        if (failed == 0) {
            return Optional.empty();
        }
        String misfit = runs.get(0).suite().misfit().isEmpty() ? "" : " They do not compile against your classes.";
        return Optional.of(new Finding(inTask(Mistakes.FAILS_HIDDEN_TESTS, task),
                "It fails " + failed + " of " + runs.size() + "." + misfit));
    }

    /** With the task in its title, a mistake is told once for each task. */
    private static Mistake inTask(Mistake mistake, String task) {
        return task.isEmpty() ? mistake
                : new Mistake(mistake.category(), mistake.title() + " of the task " + task, mistake.advice());
    }
}
