package sudoku.grader.kinds.refereed;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.grade.MethodSeen;
import sudoku.grader.grade.Mistake;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.JudgedFailure;
import sudoku.grader.kinds.JudgedProblem;
import sudoku.grader.kinds.JudgedPuzzles;
import sudoku.grader.kinds.MethodReport;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.ProblemRun;
import sudoku.grader.kinds.PuzzleJudge;
import sudoku.grader.kinds.RunningProgram;
import sudoku.grader.program.Contract;
import sudoku.referee.Answer;
import sudoku.referee.Ruling;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Outcome;

/** Has the referee judge one program's answers, and name its method. */
final class RefereedJudge implements PuzzleJudge {
    private static final String USUAL_HINT = "Run your program on this puzzle, and compare its answer with the rules.";
    private static final String PRINTS_MORE = "It prints more than its answer. The rest was passed over, but prompts"
            + " and notes are safer on System.err.";
    /** What to call a puzzle that is no problem of the assignment, if the referee fails on it. */
    private static final String UNNAMED = "a further puzzle";
    private static final int MOST_LINES_SHOWN = 120;
    private static final int LONGEST_LINE_SHOWN = 200;

    private final RefereedKind kind;
    private final RunningProgram program;
    private final GuardedReferee referee;
    private final Map<Problem, JudgedProblem> watched = new HashMap<>();
    /** The problems on which the program printed more than the answer that was judged. */
    private final Set<Problem> withNotes = new HashSet<>();
    /** The problems that earn nothing, though a right answer may be among what the program printed. */
    private final Set<Problem> perhapsRight = new HashSet<>();
    private MethodSeen seen;
    /** Whether the program ran out of time on a puzzle that was to show its method. */
    private volatile boolean wasCutShort;

    RefereedJudge(RefereedKind kind, RunningProgram program, GuardedReferee referee) {
        this.kind = kind;
        this.program = program;
        this.referee = referee;
    }

    @Override
    public void watch(List<ProblemRun> runs) {
        for (ProblemRun run : runs) {
            watched.put(run.problem(), run.attempt().returned() ? judgeAnswer(run) : judgeFailure(run));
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
        }
        List<Flag> flags = new ArrayList<>();
        List<String> names = problems.stream().filter(perhapsRight::contains).map(Problem::name).toList();
        if (!names.isEmpty()) {
            flags.add(Flag.Kind.MAY_HAVE_COST_POINTS.because(
                    "a right answer may be among the other things that it prints on " + String.join(", ", names)));
        }
        return new JudgedPuzzles(judged, reportOnMethod(judged), remarks, flags);
    }

    @Override
    public boolean entersRace() {
        return watched.isEmpty() || watched.values().stream().anyMatch(JudgedProblem::isCredited);
    }

    @Override
    public boolean solves(Case puzzle, String printed) {
        String answer = findAnswer(UNNAMED, puzzle.text(), printed).answer();
        return rulingOn(UNNAMED, puzzle.text(), answer).isSolved();
    }

    @Override
    public boolean isSolvedBy(Case puzzle, Attempt attempt) {
        return attempt.returned() && solves(puzzle, attempt.answer());
    }

    private JudgedProblem judgeFailure(ProblemRun run) {
        JudgedFailure failure = program.failureIn(run.attempt());
        Finding.Figure figure = Finding.Figure.ofPuzzle(startOf(run.problem().puzzle().text()));
        return JudgedProblem.failed(run, failure.outcome(), failure.detail(), failure.finding().showing(figure));
    }

    private JudgedProblem judgeAnswer(ProblemRun run) {
        Problem problem = run.problem();
        String puzzle = problem.puzzle().text();
        String printed = run.attempt().answer();
        ProgramOutput.Found found = findAnswer(problem.name(), puzzle, printed);
        if (found.mayMissARightOne()) {
            perhapsRight.add(problem);
        } else if (!found.answer().equals(printed)) {
            withNotes.add(problem);
        }
        Ruling ruling = rulingOn(problem.name(), puzzle, found.answer());
        if (ruling.isSolved()) {
            return JudgedProblem.solved(run);
        }
        Outcome outcome = ruling.isWrong() ? Outcome.WRONG : Outcome.STUCK;
        return JudgedProblem.failed(run, outcome, ruling.detail(), findingOf(ruling, puzzle, found.answer()));
    }

    private static Finding findingOf(Ruling ruling, String puzzle, String answer) {
        Mistake.Category category = ruling.isWrong() ? Mistake.Category.WRONG_ANSWER : Mistake.Category.UNFINISHED;
        String advice = ruling.hint().isEmpty() ? USUAL_HINT : TerminalText.of(ruling.hint());
        Mistake mistake = new Mistake(category, TerminalText.of(ruling.title()), advice);
        String picture = ruling.picture().isEmpty() ? startOf(answer) : ruling.picture();
        Finding.Figure figure = Finding.Figure.ofReferee(ruling.svg(), picture, startOf(puzzle));
        return new Finding(mistake, ruling.detail()).showing(figure);
    }

    /** Only a program with a {@code main} has its answer mixed with what else it prints. */
    private ProgramOutput.Found findAnswer(String name, String puzzle, String printed) {
        if (!printsItsAnswer() || printed.isBlank()) {
            return ProgramOutput.Found.surely(printed);
        } else if (isTooLong(printed)) {
            return ProgramOutput.Found.unsurely(printed);
        }
        return referee.read("the answer to " + name, puzzle, printed);
    }

    private Ruling rulingOn(String name, String puzzle, String answer) {
        if (answer.isBlank()) {
            String hint = "Return the answer that you found.";
            if (printsItsAnswer()) {
                hint = "Print the answer to System.out. If you print through a writer, flush it at the end.";
            }
            return Ruling.stuck("Gives no answer", "Its answer is empty.").withHint(hint);
        } else if (isTooLong(answer)) {
            return GuardedReferee.unreadable("The answer is longer than the limit of 1 MB.");
        }
        return referee.judge("the answer to " + name, puzzle, answer);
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
        if (attempt.end() == Attempt.End.TIMEOUT || attempt.end() == Attempt.End.RETURNED_LATE) {
            wasCutShort = true;
        }
        String printed = attempt.answer();
        if (!attempt.returned() || printed.isBlank() || isTooLong(printed)) {
            return Optional.empty();
        }
        return Optional.of(new Answer(findAnswer(UNNAMED, puzzle, printed).answer()));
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

    private boolean printsItsAnswer() {
        return kind.contract().form() == Contract.Form.MAIN;
    }

    private static boolean isTooLong(String answer) {
        return answer.getBytes(StandardCharsets.UTF_8).length > Attempt.LONGEST_ANSWER;
    }

    /** As much of the text as feedback shows. */
    private static String startOf(String text) {
        StringJoiner shown = new StringJoiner("\n");
        for (String line : text.stripTrailing().lines().limit(MOST_LINES_SHOWN).toList()) {
            shown.add(line.length() > LONGEST_LINE_SHOWN ? line.substring(0, LONGEST_LINE_SHOWN) + "…" : line);
        }
        return shown + (text.lines().count() > MOST_LINES_SHOWN ? "\n…" : "");
    }
}
