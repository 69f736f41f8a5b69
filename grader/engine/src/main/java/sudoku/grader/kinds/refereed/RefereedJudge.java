package sudoku.grader.kinds.refereed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.grade.MethodSeen;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.JudgedProblem;
import sudoku.grader.kinds.JudgedPuzzles;
import sudoku.grader.kinds.MethodReport;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.ProblemRun;
import sudoku.grader.kinds.PuzzleJudge;
import sudoku.grader.kinds.RunningProgram;
import sudoku.referee.Answer;
import sudoku.runtime.child.Attempt;

/** Has the referee judge one program's answers, and name its method. */
final class RefereedJudge implements PuzzleJudge {
    private static final String PRINTS_MORE = "It prints more than its answer. The rest was passed over, but prompts"
            + " and notes are safer on System.err.";
    private static final String MAY_PRINT_BETTER = "A better answer may be among the other things that it prints, but"
            + " only the last one counts. Print each answer on one line, end that with println, and send notes to"
            + " System.err.";
    /** What to call a puzzle that is no problem of the assignment, if the referee fails on it. */
    private static final String UNNAMED = "a further puzzle";

    private final RefereedKind kind;
    private final RunningProgram program;
    private final GuardedReferee referee;
    private final AnswerReader reader;
    private final AnswerJudge answerJudge;
    private final Map<Problem, JudgedProblem> watched = new HashMap<>();
    /** The problems on which the program printed more than the answer that was judged. */
    private final Set<Problem> withNotes = new HashSet<>();
    /**
     * The problems on which a right answer, other than the one that was judged, may be among what the program printed.
     */
    private final Set<Problem> perhapsRight = new HashSet<>();
    private MethodSeen seen;
    /** Whether the program ran out of time on a puzzle that was to show its method. */
    private volatile boolean wasCutShort;

    RefereedJudge(RefereedKind kind, RunningProgram program, GuardedReferee referee) {
        this.kind = kind;
        this.program = program;
        this.referee = referee;
        reader = new AnswerReader(kind, referee);
        answerJudge = new AnswerJudge(kind, program);
    }

    @Override
    public void watch(List<ProblemRun> runs) {
        for (ProblemRun run : runs) {
            watched.put(run.problem(), judgeRun(run));
        }
        if (seen == null) {
            seen = referee.namesMethods() ? watchMethod() : MethodSeen.NOT_WATCHED;
        }
    }

    @Override
    public JudgedPuzzles judge(List<ProblemRun> runs) {
        List<Problem> problems = runs.stream().map(ProblemRun::problem).toList();
        List<JudgedProblem> judged = problems.stream().map(watched::get).toList();
        List<String> remarks = new ArrayList<>();
        if (problems.stream().anyMatch(withNotes::contains)) {
            remarks.add(PRINTS_MORE);
        } else if (kind.hasCosts() && problems.stream().anyMatch(perhapsRight::contains)) {
            remarks.add(MAY_PRINT_BETTER);
        }
        List<Flag> flags = new ArrayList<>();
        List<String> names = problems.stream().filter(perhapsRight::contains).map(Problem::name).toList();
        if (!names.isEmpty()) {
            flags.add(Flag.Kind.MAY_HAVE_COST_POINTS.because("a " + (kind.hasCosts() ? "better" : "right")
                    + " answer may be among the other things that it prints on " + String.join(", ", names)));
        }
        if (kind.hasCosts()) {
            flags.addAll(CostFlags.on(runs, judged));
        }
        return new JudgedPuzzles(judged, reportOnMethod(judged), remarks, flags);
    }

    @Override
    public boolean entersRace() {
        return watched.isEmpty() || watched.values().stream().anyMatch(JudgedProblem::isCredited);
    }

    @Override
    public boolean solves(Case puzzle, String printed) {
        return reader.read(UNNAMED, puzzle.text(), printed).ruling().isSolved();
    }

    @Override
    public OptionalLong costOf(Case puzzle, Attempt attempt) {
        return reader.read(UNNAMED, puzzle.text(), attempt).ruling().cost();
    }

    @Override
    public boolean isSolvedBy(Case puzzle, Attempt attempt) {
        return reader.mayHaveAnswered(attempt) && reader.read(UNNAMED, puzzle.text(), attempt).ruling().isSolved();
    }

    private JudgedProblem judgeRun(ProblemRun run) {
        if (!reader.mayHaveAnswered(run.attempt())) {
            return answerJudge.judgeFailure(run);
        }
        Problem problem = run.problem();
        AnswerReader.RuledAnswer ruled = reader.read(problem.name(), problem.puzzle().text(), run.attempt());
        JudgedProblem judged = answerJudge.judge(run, ruled);
        if (ruled.mayMissARightOne() && !judged.verdict().isFull()) {
            perhapsRight.add(problem);
        } else if (!kind.hasCosts() && !ruled.answer().equals(run.attempt().answer())) {
            withNotes.add(problem);
        }
        return judged;
    }

    private MethodSeen watchMethod() {
        String name = referee.methodOf(this::answerTo).map(TerminalText::of).orElse("").strip();
        if (name.isEmpty()) {
            return MethodSeen.UNCLEAR;
        }
        return new MethodSeen(true, kind.labelOf(name), MethodSeen.TableCells.of(name), "Method: " + name + ".");
    }

    /** The referee calls this, on any thread, with a puzzle of its own. */
    private synchronized Optional<Answer> answerTo(String puzzle) {
        Attempt attempt = program.attempt(kind.requestFor(new RefereedCase(puzzle), program.limit()));
        if (attempt.ranOutOfTime()) {
            wasCutShort = true;
        }
        if (!reader.mayHaveAnswered(attempt)) {
            return Optional.empty();
        }
        String answer = reader.find(UNNAMED, puzzle, attempt).answer();
        return answer.isBlank() || AnswerReader.isTooLong(answer) ? Optional.empty() : Optional.of(new Answer(answer));
    }

    private MethodReport reportOnMethod(List<JudgedProblem> judged) {
        if (kind.accepts(seen.label())) {
            return MethodReport.of(seen);
        }
        String lacking = String.join(" or ", kind.required());
        List<Finding> findings = new ArrayList<>();
        // Anything found on a puzzle says better what is wrong.
        if (judged.stream().noneMatch(JudgedProblem::hasAFinding)) {
            findings.add(new Finding(Mistakes.LACKS_THE_METHOD, "It was not seen to use " + lacking + "."));
        }
        List<Flag> flags = new ArrayList<>();
        boolean isUnclear = wasCutShort || seen.label().equals(MethodLabel.UNCLEAR);
        if (isUnclear && judged.stream().anyMatch(JudgedProblem::isCredited)) {
            flags.add(Flag.Kind.UNCLEAR_EVIDENCE.because("it may use " + lacking));
        }
        return new MethodReport(seen, Optional.of(lacking), findings, Optional.empty(), flags);
    }
}
