package sudoku.grader.kinds.sudoku;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.grader.grade.Finding;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.Failure;
import sudoku.grader.kinds.JudgedPuzzles;
import sudoku.grader.kinds.Judgement;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.PuzzleJudge;
import sudoku.grader.kinds.Response;
import sudoku.grader.kinds.RunningProgram;
import sudoku.runtime.board.BoardVerdict;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Outcome;

/** Judges one solver's boards and counts, and watches it on others to tell its method. */
final class SudokuJudge implements PuzzleJudge {
    private final MethodRule rule;
    private final RunningProgram examinee;
    private final BoardProgram program;
    private final Map<Problem, WatchedBoard> watched = new HashMap<>();
    private Probing probing;

    SudokuJudge(MethodRule rule, RunningProgram examinee) {
        this.rule = rule;
        this.examinee = examinee;
        program = new BoardProgram(examinee.program(), examinee.limit());
    }

    @Override
    public void watch(List<Response> responses) {
        List<Response> tried = responses.stream()
                .filter(each -> !each.problem().puzzle().buildsOnSolving() || !examinee.entry().companion().isEmpty())
                .toList();
        List<BoardAttempt> attempts = tried.stream().map(Response::attempt).map(BoardAttempt::of).toList();
        if (probing == null) {
            probing = neverRuns(attempts) ? Probing.NONE : new Recogniser(program, attempts).probe();
        }
        for (int index = 0; index < tried.size(); index++) {
            watched.put(tried.get(index).problem(),
                    WatchedBoard.of(tried.get(index), attempts.get(index), program, probing.seen()));
        }
    }

    @Override
    public JudgedPuzzles judge(List<Response> responses) {
        List<WatchedBoard> boards = responses.stream().map(Response::problem).map(watched::get)
                .filter(Objects::nonNull).toList();
        Diagnosis diagnosis = diagnosisOf(boards);
        List<Judgement> judgements = responses.stream().map(Response::problem)
                .map(problem -> watched.containsKey(problem) ? judge(watched.get(problem), diagnosis)
                        : Judgement.untried(problem, Outcome.NO_SOLVER, "No class implements SolutionCounter.",
                                Optional.of(new Finding(SudokuMistakes.NO_COUNTER,
                                        "No class implements sudoku.SolutionCounter."))))
                .toList();
        return new JudgedPuzzles(judgements,
                new MethodCheck(rule, Claim.of(examinee.entry()), probing, boards).report(judgements, diagnosis));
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
        return onTheBoard.returned() && ((SudokuCase) puzzle).verdictOn(onTheBoard).outcome() == Outcome.SOLVED;
    }

    private Judgement judge(WatchedBoard board, Diagnosis diagnosis) {
        if (board.endedAs(Outcome.SOLVED)) {
            Judgement solved = Judgement.solved(board.response());
            return switch (board.recall()) {
                case BY_HEART -> solved.withoutCredit("Known by heart.");
                case SAME_FOR_ANY_BOARD -> solved.withoutCredit("It gives this count for other boards too.");
                case NONE, SUSPECTED ->
                    rule.isBrokenByGuessing(probing.seen()) ? solved.withoutCredit("Guessing is not allowed.") : solved;
            };
        }
        BoardVerdict verdict = board.verdict().orElseGet(() -> {
            Failure failure = examinee.failures().apply(board.attempt().plain());
            return new BoardVerdict(failure.outcome(), failure.detail());
        });
        return Judgement.failed(board.response(), verdict.outcome(), verdict.detail(),
                diagnosis.of(board.puzzle(), board.attempt(),
                        BoardVerdict.boardOf(board.puzzle().puzzle(), board.attempt().standing()),
                        board.getsFurther()));
    }

    private Diagnosis diagnosisOf(List<WatchedBoard> boards) {
        List<WatchedBoard> solving = boards.stream().filter(each -> !each.puzzle().isCount()).toList();
        boolean soundOnNines = solving.stream().filter(each -> each.size() == 9)
                .allMatch(each -> each.endedAs(Outcome.SOLVED) || each.endedAs(Outcome.STUCK));
        Observation seen = probing.seen();
        return new Diagnosis(examinee, seen, Claim.of(examinee.entry()).guesses(),
                rule.lackingIn(seen).contains(Skill.SEARCH) && (examinee.entry().empty() || seen.onlyDeduces()),
                solving.stream().filter(each -> soundOnNines && each.endedAs(Outcome.SOLVED))
                        .map(WatchedBoard::size).collect(Collectors.toSet()));
    }

    private static boolean neverRuns(List<BoardAttempt> attempts) {
        return !attempts.isEmpty() && attempts.stream().map(BoardAttempt::end)
                .allMatch(end -> end == Attempt.End.REFUSED || end == Attempt.End.UNRESOLVED);
    }
}
