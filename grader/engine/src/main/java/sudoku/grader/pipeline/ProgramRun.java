package sudoku.grader.pipeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.assignment.Task;
import sudoku.grader.evidence.Evidence;
import sudoku.grader.evidence.JudgedCode;
import sudoku.grader.evidence.TestRun;
import sudoku.grader.grade.Flag;
import sudoku.grader.judge.AttemptFlags;
import sudoku.grader.judge.FailureJudge;
import sudoku.grader.judge.TestJudge;
import sudoku.grader.kinds.JudgedPuzzles;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.ProblemRun;
import sudoku.grader.kinds.PuzzleJudge;
import sudoku.grader.kinds.RunningProgram;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.run.Session;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Request;

/** One program's run through a problem set's puzzles and tests. */
final class ProgramRun implements FinishedRun {
    private final ProblemSet problemSet;
    private final TestPlan plan;
    private final Session session;
    private final FailureJudge failures;
    private final TestJudge testJudge;
    private final Optional<PuzzleJudge> puzzleJudge;

    private final List<ProblemRun> problemRuns = new ArrayList<>();
    private final List<TestRun> tests = new ArrayList<>();
    /** What the judge asked for itself, to learn the program's method. */
    private final List<Attempt> probes = new ArrayList<>();
    private JudgedPuzzles judged;
    private List<Flag> mayVary;
    private OptionalLong raceResult = OptionalLong.empty();

    private ProgramRun(ProblemSet problemSet, TestPlan plan, EntryPoint entry, Session session,
            FailureJudge failures) {
        this.problemSet = problemSet;
        this.plan = plan;
        this.session = session;
        this.failures = failures;
        Assignment assignment = problemSet.assignment();
        testJudge = new TestJudge(assignment.tasks().stream().map(Task::name).toList(), entry, failures);
        RunningProgram program = new RunningProgram(entry, this::probe, assignment.limits().cpuTime(), failures::judge);
        puzzleJudge = assignment.kind().map(kind -> kind.judgeOf(program));
    }

    /** Puts the problem set to the program in this session. */
    static ProgramRun of(ProblemSet problemSet, TestPlan plan, EntryPoint entry, Session session,
            FailureJudge failures) {
        ProgramRun run = new ProgramRun(problemSet, plan, entry, session, failures);
        run.runAll();
        return run;
    }

    @Override
    public Evidence evidence(JudgedCode code, Shown shown) {
        List<ProblemRun> shownRuns = new ArrayList<>(problemRuns);
        List<TestRun> shownTests = new ArrayList<>(tests);
        if (!shown.includesHidden()) {
            shownRuns.removeIf(run -> run.problem().hidden());
            shownTests.removeIf(TestRun::hidden);
        }
        List<Flag> flags = new ArrayList<>(new AttemptFlags(shownRuns, shownTests, probes, failures).flags());
        flags.addAll(mayVary);
        JudgedPuzzles puzzles = shownRuns.size() == problemRuns.size() ? judged : judge(shownRuns);
        return new Evidence(code, puzzles, testJudge.judge(shownTests), flags, raceResult);
    }

    /** All that a student gets to read is run before anything that is hidden, so none of it can give that away. */
    private void runAll() {
        runRound(problemSet.publicPart().problems(), TestPlan.Round.VISIBLE);
        runRound(problemSet.problems().stream().filter(Problem::hidden).toList(), TestPlan.Round.HIDDEN);
        problemRuns.sort(Comparator.comparingInt(run -> problemSet.problems().indexOf(run.problem())));
        judged = judge(problemRuns);
        mayVary = new Reruns(problemSet, plan, session, puzzleJudge).flagsOn(problemRuns, judged, tests);
        if (!problemSet.race().isEmpty()) {
            raceResult = new RaceRun(problemSet, session, puzzleJudge.orElseThrow()).result();
        }
    }

    private void runRound(List<Problem> problems, TestPlan.Round round) {
        List<ProblemRun> answered = new ArrayList<>();
        for (Problem problem : problems) {
            Attempt attempt = session.attempt(problemSet.requestFor(problem));
            answered.add(new ProblemRun(problem, attempt, problemSet.assignment().rules().countsWork()));
        }
        problemRuns.addAll(answered);
        tests.addAll(plan.run(round, problemSet, session));
        if (puzzleJudge.isPresent()) {
            puzzleJudge.get().watch(answered);
        }
    }

    private Attempt probe(Request request) {
        Attempt attempt = session.attempt(request);
        probes.add(attempt);
        return attempt;
    }

    private JudgedPuzzles judge(List<ProblemRun> some) {
        if (puzzleJudge.isEmpty()) {
            return JudgedPuzzles.NONE;
        }
        return puzzleJudge.get().judge(some);
    }
}
