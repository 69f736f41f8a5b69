package sudoku.grader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.assignment.Task;
import sudoku.grader.child.Attempt;
import sudoku.grader.child.Request;
import sudoku.grader.evidence.Evidence;
import sudoku.grader.evidence.JudgedCode;
import sudoku.grader.evidence.TestRun;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.MethodSeen;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.judge.Doubts;
import sudoku.grader.judge.FailureJudge;
import sudoku.grader.judge.TestJudge;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.Examinee;
import sudoku.grader.kinds.JudgedPuzzles;
import sudoku.grader.kinds.MethodReport;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.PuzzleJudge;
import sudoku.grader.kinds.Response;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.program.Suite;
import sudoku.grader.run.Session;

/** One program's run through a paper. All that a student gets to read comes before anything that is hidden. */
final class ProgramRun implements PaperRun {
    /** A count of work that is within this factor of its budget is made again, in case it varies. */
    private static final int NEAR_THE_BUDGET = 4;

    private final Paper paper;
    private final Assignment assignment;
    private final TestPlan plan;
    private final Session session;
    private final FailureJudge failures;
    private final TestJudge testJudge;
    private final Optional<PuzzleJudge> puzzleJudge;
    private final List<Response> responses = new ArrayList<>();
    private final List<TestRun> tests = new ArrayList<>();
    private final List<Attempt> further = new ArrayList<>();
    private final List<String> unsteady = new ArrayList<>();
    private final JudgedPuzzles judged;
    private final OptionalLong raceMillis;

    /** Puts the paper to the program in this session. */
    ProgramRun(Paper paper, TestPlan plan, EntryPoint entry, Session session, FailureJudge failures) {
        this.paper = paper;
        this.plan = plan;
        this.session = session;
        this.failures = failures;
        assignment = paper.assignment();
        testJudge = new TestJudge(assignment.tasks().stream().map(Task::name).toList(), entry, failures);
        puzzleJudge = assignment.kind().map(kind ->
                kind.judgeOf(new Examinee(entry, this::askFurther, assignment.limits().cpuTime(), failures::judge)));
        runRound(false);
        runRound(true);
        responses.sort(Comparator.comparingInt(response -> paper.problems().indexOf(response.problem())));
        countWorkAgain();
        judged = judge(responses);
        raceMillis = puzzleJudge.filter(judge -> !paper.race().isEmpty() && judge.entersRace()).map(this::race)
                .orElse(OptionalLong.empty());
    }

    @Override
    public Evidence evidence(JudgedCode code, boolean withHidden) {
        List<Response> shown = responses.stream().filter(each -> withHidden || !each.problem().hidden()).toList();
        List<TestRun> shownTests = tests.stream().filter(each -> withHidden || !each.hidden()).toList();
        List<Flag> doubts = new ArrayList<>(new Doubts(shown, shownTests, further, failures).flags());
        if (!unsteady.isEmpty()) {
            doubts.add(Flag.Kind.MAY_VARY.because("its work varies from run to run, near the budget of "
                    + String.join(", ", unsteady)));
        }
        return new Evidence(code, shown.size() == responses.size() ? judged : judge(shown), testJudge.judge(shownTests),
                doubts, raceMillis);
    }

    private void runRound(boolean hidden) {
        List<Response> round = paper.problems().stream().filter(problem -> problem.hidden() == hidden)
                .map(problem -> new Response(problem, attempt(problem), assignment.countsWork())).toList();
        responses.addAll(round);
        tests.addAll(runTests(hidden));
        puzzleJudge.ifPresent(judge -> judge.watch(round));
    }

    private Attempt attempt(Problem problem) {
        return session.attempt(
                assignment.kind().orElseThrow().requestFor(problem.puzzle(), assignment.limits().cpuTime()));
    }

    /** The visible tests have no seed, so that they are the same in a student's own check. */
    private List<TestRun> runTests(boolean hidden) {
        Suite suite = plan.suite(hidden);
        List<Attempt> attempts = session.test(suite, hidden ? paper.testSeed() : 0, assignment.limits().cpuTime());
        return IntStream.range(0, attempts.size()).mapToObj(index -> new TestRun(suite.tests().get(index).name(),
                hidden, plan.tasks().taskOf(suite.tests().get(index)), suite, attempts.get(index))).toList();
    }

    private Attempt askFurther(Request request) {
        further.add(session.attempt(request));
        return further.get(further.size() - 1);
    }

    /** A program that takes chances, or follows the order of a hash table, does other work in another JVM. */
    private void countWorkAgain() {
        List<Response> nearPuzzles = responses.stream().filter(each -> each.attempt().returned()
                && isNear(each.problem().budget(), each.attempt().work())).toList();
        List<Task> nearTasks = assignment.tasks().stream().filter(task -> isNear(task.work(), workOn(task, tests))
                && tests.stream().allMatch(test -> !test.task().equals(task.name()) || test.attempt().returned()))
                .toList();
        if (nearPuzzles.isEmpty() && nearTasks.isEmpty()) {
            return;
        }
        session.restart();
        nearPuzzles.stream().filter(each -> attempt(each.problem()).work() != each.attempt().work())
                .forEach(each -> unsteady.add(each.problem().name()));
        if (!nearTasks.isEmpty()) {
            List<TestRun> again = Stream.concat(runTests(false).stream(), runTests(true).stream()).toList();
            nearTasks.stream().filter(task -> workOn(task, again) != workOn(task, tests))
                    .forEach(task -> unsteady.add(task.name()));
        }
    }

    private static boolean isNear(Optional<WorkBudget> budget, long work) {
        return budget.filter(each -> work * NEAR_THE_BUDGET >= each.steps() && work <= each.steps() * NEAR_THE_BUDGET)
                .isPresent();
    }

    private static long workOn(Task task, List<TestRun> runs) {
        return runs.stream().filter(run -> run.task().equals(task.name())).mapToLong(run -> run.attempt().work()).sum();
    }

    private JudgedPuzzles judge(List<Response> some) {
        return puzzleJudge.map(judge -> judge.judge(some))
                .orElse(new JudgedPuzzles(List.of(), MethodReport.of(MethodSeen.NOT_WATCHED)));
    }

    /** The processor time that it takes, if it solves every puzzle of the leaderboard. */
    private OptionalLong race(PuzzleJudge judge) {
        // Everyone starts in a JVM that has compiled nothing yet.
        session.restart();
        List<Case> puzzles = paper.race();
        Attempt attempt = session.attempt(
                assignment.kind().orElseThrow().raceOver(puzzles, assignment.race().orElseThrow().cpuTime()));
        boolean solvedAll = attempt.returned() && attempt.answers().size() == puzzles.size()
                && IntStream.range(0, puzzles.size())
                        .allMatch(index -> judge.solves(puzzles.get(index), attempt.answers().get(index)));
        return solvedAll ? OptionalLong.of(attempt.cpuTime().toMillis()) : OptionalLong.empty();
    }
}
