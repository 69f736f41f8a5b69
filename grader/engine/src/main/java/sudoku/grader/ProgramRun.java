package sudoku.grader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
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
import sudoku.grader.judge.Doubts;
import sudoku.grader.judge.FailureJudge;
import sudoku.grader.judge.TestJudge;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.Examinee;
import sudoku.grader.kinds.JudgedPuzzles;
import sudoku.grader.kinds.MethodReport;
import sudoku.grader.kinds.PuzzleJudge;
import sudoku.grader.kinds.Response;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.run.Session;

/** One program's run through a paper. All that a student gets to read comes before anything that is hidden. */
final class ProgramRun implements PaperRun {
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
    private final List<Flag> unsteady;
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
        judged = judge(responses);
        unsteady = new Repeats(paper, plan, session, puzzleJudge).flagsOn(responses, judged, tests);
        raceMillis = puzzleJudge.filter(judge -> !paper.race().isEmpty() && judge.entersRace()).map(this::race)
                .orElse(OptionalLong.empty());
    }

    @Override
    public Evidence evidence(JudgedCode code, boolean withHidden) {
        List<Response> shown = responses.stream().filter(each -> withHidden || !each.problem().hidden()).toList();
        List<TestRun> shownTests = tests.stream().filter(each -> withHidden || !each.hidden()).toList();
        List<Flag> doubts = new ArrayList<>(new Doubts(shown, shownTests, further, failures).flags());
        doubts.addAll(unsteady);
        return new Evidence(code, shown.size() == responses.size() ? judged : judge(shown), testJudge.judge(shownTests),
                doubts, raceMillis);
    }

    private void runRound(boolean hidden) {
        List<Response> round = paper.problems().stream().filter(problem -> problem.hidden() == hidden)
                .map(problem -> new Response(problem, session.attempt(paper.requestFor(problem)),
                        assignment.countsWork())).toList();
        responses.addAll(round);
        tests.addAll(plan.run(hidden, paper, session));
        puzzleJudge.ifPresent(judge -> judge.watch(round));
    }

    private Attempt askFurther(Request request) {
        further.add(session.attempt(request));
        return further.get(further.size() - 1);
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
