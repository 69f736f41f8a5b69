package sudoku.grader.kinds.sudoku;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.grader.grade.Finding;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.JudgedFailure;
import sudoku.grader.kinds.JudgedProblem;
import sudoku.grader.kinds.JudgedPuzzles;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.ProblemRun;
import sudoku.grader.kinds.PuzzleJudge;
import sudoku.grader.kinds.RunningProgram;
import sudoku.grader.kinds.sudoku.attempts.BoardAttempt;
import sudoku.grader.kinds.sudoku.attempts.BoardProgram;
import sudoku.grader.kinds.sudoku.method.ByHeart;
import sudoku.grader.kinds.sudoku.method.Claim;
import sudoku.grader.kinds.sudoku.method.Observation;
import sudoku.grader.kinds.sudoku.method.Probing;
import sudoku.grader.kinds.sudoku.method.Recogniser;
import sudoku.grader.kinds.sudoku.method.Skill;
import sudoku.grader.kinds.sudoku.method.WatchedBoard;
import sudoku.grader.kinds.sudoku.mistakes.Diagnosis;
import sudoku.grader.kinds.sudoku.mistakes.SizesSolved;
import sudoku.grader.kinds.sudoku.mistakes.SudokuMistakes;
import sudoku.grader.kinds.sudoku.puzzles.SudokuCase;
import sudoku.runtime.board.BoardVerdict;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Outcome;

/** Judges one solver's boards and counts, and watches it on others to tell its method. */
final class SudokuJudge implements PuzzleJudge {
    private final MethodRule rule;
    private final RunningProgram program;
    private final BoardProgram solver;
    private final Claim claim;
    private final Map<Problem, WatchedBoard> watched = new HashMap<>();
    /** What the probes showed; null until the public puzzles have been watched. */
    private Probing probing;

    SudokuJudge(MethodRule rule, RunningProgram program) {
        this.rule = rule;
        this.program = program;
        solver = new BoardProgram(program::attempt, program.limit());
        claim = Claim.of(program.entry());
    }

    @Override
    public void watch(List<ProblemRun> runs) {
        List<ProblemRun> tried = runs.stream().filter(run -> hasCodeFor(run.problem())).toList();
        List<BoardAttempt> attempts = tried.stream().map(ProblemRun::attempt).map(BoardAttempt::of).toList();
        if (probing == null) {
            probing = neverRuns(attempts) ? Probing.NONE : new Recogniser(solver, attempts).watch();
        }
        for (int index = 0; index < tried.size(); index++) {
            ProblemRun run = tried.get(index);
            watched.put(run.problem(), WatchedBoard.of(run, attempts.get(index), solver, probing.seen()));
        }
    }

    @Override
    public JudgedPuzzles judge(List<ProblemRun> runs) {
        List<Problem> problems = runs.stream().map(ProblemRun::problem).toList();
        List<WatchedBoard> boards = problems.stream().filter(watched::containsKey).map(watched::get).toList();
        Diagnosis diagnosis = diagnosisOf(boards);
        List<JudgedProblem> judged = new ArrayList<>();
        for (Problem problem : problems) {
            WatchedBoard board = watched.get(problem);
            if (board == null) {
                judged.add(withoutACounter(problem));
            } else if (board.endedAs(Outcome.SOLVED)) {
                judged.add(judgeRightAnswer(board));
            } else {
                judged.add(judgeFailure(board, diagnosis));
            }
        }
        return new JudgedPuzzles(judged, new MethodCheck(rule, claim, probing, boards).report(judged, diagnosis));
    }

    @Override
    public boolean entersRace() {
        return probing.seen().shows(Skill.SEARCH);
    }

    @Override
    public boolean solves(Case puzzle, String answer) {
        return ((SudokuCase) puzzle).answer().equals(answer);
    }

    @Override
    public boolean isSolvedBy(Case puzzle, Attempt attempt) {
        BoardAttempt onTheBoard = BoardAttempt.of(attempt);
        return onTheBoard.returned() && onTheBoard.verdictOn((SudokuCase) puzzle).outcome() == Outcome.SOLVED;
    }

    /** A count needs a second class, which the program may lack. */
    private boolean hasCodeFor(Problem problem) {
        return !((SudokuCase) problem.puzzle()).isCount() || !program.entry().companion().isEmpty();
    }

    private static JudgedProblem withoutACounter(Problem problem) {
        return JudgedProblem.untried(problem, Outcome.NO_SOLVER, "No class implements SolutionCounter.")
                .with(new Finding(SudokuMistakes.NO_COUNTER, "No class implements sudoku.SolutionCounter."));
    }

    private JudgedProblem judgeRightAnswer(WatchedBoard board) {
        JudgedProblem solved = JudgedProblem.solved(board.run());
        if (board.byHeart() == ByHeart.YES) {
            return solved.withoutCredit("Known by heart.");
        } else if (board.byHeart() == ByHeart.SAME_COUNT_FOR_ANY_BOARD) {
            return solved.withoutCredit("It gives this count for other boards too.");
        } else if (rule.isBrokenByGuessing(probing.seen())) {
            return solved.withoutCredit("Guessing is not allowed.");
        }
        return solved;
    }

    private JudgedProblem judgeFailure(WatchedBoard board, Diagnosis diagnosis) {
        Finding finding = diagnosis.of(board);
        if (board.verdict().isPresent()) {
            BoardVerdict verdict = board.verdict().get();
            return JudgedProblem.failed(board.run(), verdict.outcome(), verdict.detail(), finding);
        }
        JudgedFailure failure = program.failureIn(board.attempt().plain());
        return JudgedProblem.failed(board.run(), failure.outcome(), failure.detail(), finding);
    }

    private Diagnosis diagnosisOf(List<WatchedBoard> boards) {
        Observation seen = probing.seen();
        boolean hasNoSearch = program.entry().empty() || seen.onlyDeduces();
        boolean lacksRequiredSearch = rule.lackingIn(seen).contains(Skill.SEARCH) && hasNoSearch;
        return new Diagnosis(program, seen, claim, lacksRequiredSearch, SizesSolved.among(boards));
    }

    /** Whether every attempt was stopped at a forbidden call, or at code that does not compile. */
    private static boolean neverRuns(List<BoardAttempt> attempts) {
        return !attempts.isEmpty() && attempts.stream().map(BoardAttempt::end)
                .allMatch(end -> end == Attempt.End.REFUSED || end == Attempt.End.UNRESOLVED);
    }
}
