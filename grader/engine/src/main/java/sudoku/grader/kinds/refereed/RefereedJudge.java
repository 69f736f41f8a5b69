package sudoku.grader.kinds.refereed;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.grade.MethodSeen;
import sudoku.grader.grade.Mistake;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.Failure;
import sudoku.grader.kinds.JudgedPuzzles;
import sudoku.grader.kinds.Judgement;
import sudoku.grader.kinds.MethodReport;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.PuzzleJudge;
import sudoku.grader.kinds.Response;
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
    private static final int MOST_LINES_SHOWN = 120;
    private static final int LONGEST_LINE_SHOWN = 200;

    private final RefereedKind kind;
    private final RunningProgram examinee;
    private final GuardedReferee referee;
    private final Map<Problem, Judgement> judgements = new HashMap<>();
    private final Set<Problem> withNotes = new HashSet<>();
    private final Set<Problem> inDoubt = new HashSet<>();
    private MethodSeen seen;
    /** Whether the program ran out of time on a puzzle that was to show its method. */
    private volatile boolean wasCutShort;

    RefereedJudge(RefereedKind kind, RunningProgram examinee) {
        this.kind = kind;
        this.examinee = examinee;
        referee = new GuardedReferee(kind.code().get());
    }

    @Override
    public void watch(List<Response> responses) {
        responses.forEach(response -> judgements.put(response.problem(), judge(response)));
        if (seen == null) {
            seen = referee.namesMethods() ? watchMethod() : MethodSeen.NOT_WATCHED;
        }
    }

    @Override
    public JudgedPuzzles judge(List<Response> responses) {
        List<Judgement> judged = responses.stream().map(Response::problem).map(judgements::get).toList();
        List<String> remarks = judged.stream().map(Judgement::problem).anyMatch(withNotes::contains)
                ? List.of(PRINTS_MORE) : List.of();
        List<String> doubtful = judged.stream().map(Judgement::problem).filter(inDoubt::contains).map(Problem::name)
                .toList();
        List<Flag> flags = doubtful.isEmpty() ? List.of() : List.of(Flag.Kind.MAY_HAVE_COST_POINTS.because(
                "a right answer may be among the other things that it prints on " + String.join(", ", doubtful)));
        return new JudgedPuzzles(judged, methodIn(judged), remarks, flags);
    }

    private MethodReport methodIn(List<Judgement> judged) {
        if (kind.required().isEmpty()
                || kind.required().stream().map(kind::labelOf).anyMatch(seen.label()::equals)) {
            return MethodReport.of(seen);
        }
        String lacking = String.join(" or ", kind.required());
        boolean mayUseIt = (wasCutShort || seen.label().equals(MethodLabel.UNCLEAR))
                && judged.stream().anyMatch(each -> each.verdict().credited());
        // Anything found on a puzzle says better what is wrong.
        List<Finding> findings = judged.stream().anyMatch(each -> each.finding().isPresent()) ? List.of()
                : List.of(new Finding(Mistakes.LACKS_THE_METHOD, "It was not seen to use " + lacking + "."));
        return new MethodReport(seen, Optional.of(lacking), findings, Optional.empty(),
                mayUseIt ? List.of(Flag.Kind.UNCLEAR_EVIDENCE.because("it may use " + lacking)) : List.of());
    }

    @Override
    public boolean entersRace() {
        return judgements.isEmpty() || judgements.values().stream().anyMatch(each -> each.verdict().credited());
    }

    @Override
    public boolean solves(Case puzzle, String answer) {
        String name = "a further puzzle";
        return rulingOn(name, puzzle, read(name, puzzle.text(), answer).answer()).isSolved();
    }

    @Override
    public boolean isSolvedBy(Case puzzle, Attempt attempt) {
        return attempt.returned() && solves(puzzle, attempt.answer());
    }

    /** Only a program with a {@code main} has its answer mixed with what else it prints. */
    private ProgramOutput.Found read(String name, String puzzle, String printed) {
        if (kind.contract().form() != Contract.Form.MAIN || printed.isBlank()) {
            return new ProgramOutput.Found(printed, false);
        }
        return isTooLong(printed) ? new ProgramOutput.Found(printed, true)
                : referee.read("the answer to " + name, puzzle, printed);
    }

    private Judgement judge(Response response) {
        Case puzzle = response.problem().puzzle();
        if (!response.attempt().returned()) {
            Failure failure = examinee.failures().apply(response.attempt());
            return Judgement.failed(response, failure.outcome(), failure.detail(),
                    failure.finding().showing(new Finding.Figure("", "", "", startOf(puzzle.text()))));
        }
        ProgramOutput.Found found = read(response.problem().name(), puzzle.text(), response.attempt().answer());
        String answer = found.answer();
        if (found.isInDoubt()) {
            inDoubt.add(response.problem());
        } else if (!answer.equals(response.attempt().answer())) {
            withNotes.add(response.problem());
        }
        Ruling ruling = rulingOn(response.problem().name(), puzzle, answer);
        if (ruling.isSolved()) {
            return Judgement.solved(response);
        }
        Mistake mistake = new Mistake(ruling.isWrong() ? Mistake.Category.WRONG_ANSWER : Mistake.Category.UNFINISHED,
                TerminalText.of(ruling.title()), ruling.hint().isEmpty() ? USUAL_HINT : TerminalText.of(ruling.hint()));
        return Judgement.failed(response, ruling.isWrong() ? Outcome.WRONG : Outcome.STUCK, ruling.detail(),
                new Finding(mistake, ruling.detail()).showing(new Finding.Figure("", ruling.svg(),
                        ruling.picture().isEmpty() ? startOf(answer) : ruling.picture(), startOf(puzzle.text()))));
    }

    private Ruling rulingOn(String name, Case puzzle, String answer) {
        if (answer.isBlank()) {
            return Ruling.stuck("Gives no answer", "Its answer is empty.").withHint(
                    kind.contract().form() == Contract.Form.MAIN
                            ? "Print the answer to System.out. If you print through a writer, flush it at the end."
                            : "Return the answer that you found.");
        }
        return isTooLong(answer) ? GuardedReferee.unreadable("The answer is longer than the limit of 1 MB.")
                : referee.judge("the answer to " + name, puzzle.text(), answer);
    }

    private MethodSeen watchMethod() {
        return referee.methodOf(this::answerTo).map(TerminalText::of).map(String::strip).filter(name -> !name.isEmpty())
                .map(name -> new MethodSeen(true, "", name, name, "Method: " + name + ".", kind.labelOf(name)))
                .orElse(new MethodSeen(true, "", "unclear", "unclear", "", MethodLabel.UNCLEAR));
    }

    private synchronized Optional<Answer> answerTo(String puzzle) {
        Attempt attempt = examinee.program().apply(kind.requestFor(new RefereedCase(puzzle), examinee.limit()));
        wasCutShort |= attempt.end() == Attempt.End.TIMEOUT || attempt.end() == Attempt.End.RETURNED_LATE;
        return Optional.of(attempt.answer())
                .filter(answer -> attempt.returned() && !answer.isBlank() && !isTooLong(answer))
                .map(answer -> new Answer(read("a further puzzle", puzzle, answer).answer()));
    }

    private static boolean isTooLong(String answer) {
        return answer.getBytes(StandardCharsets.UTF_8).length > Attempt.LONGEST_ANSWER;
    }

    private static String startOf(String text) {
        return text.stripTrailing().lines().limit(MOST_LINES_SHOWN)
                .map(line -> line.length() > LONGEST_LINE_SHOWN ? line.substring(0, LONGEST_LINE_SHOWN) + "…" : line)
                .collect(Collectors.joining("\n", "", text.lines().count() > MOST_LINES_SHOWN ? "\n…" : ""));
    }
}
