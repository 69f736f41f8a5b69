package sudoku.grader.kinds.refereed;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import sudoku.common.files.TextDecoder;
import sudoku.common.files.YamlValue;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.kinds.AssignmentKind;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.PuzzleJudge;
import sudoku.grader.kinds.PuzzleSource;
import sudoku.grader.kinds.RunningProgram;
import sudoku.grader.program.Contract;
import sudoku.runtime.child.InterfaceCaller;
import sudoku.runtime.child.MainCaller;
import sudoku.runtime.child.Request;

/**
 * A puzzle whose rules are those of the assignment's own referee.
 *
 * @param code compiles the referee when it is first needed
 * @param required the methods, as the referee names them, of which a program must use one; none if any will do
 * @param order methods in the order of the summary table, where they go before any others
 * @param costs present if answers are to be as good as possible
 */
public record RefereedKind(Supplier<RefereeCode> code, Contract contract, List<String> required, List<String> order,
        Optional<CostRules> costs, TextDecoder decoder) implements AssignmentKind {
    public RefereedKind {
        required = List.copyOf(required);
        order = List.copyOf(order);
    }

    MethodLabel labelOf(String method) {
        int rank = order.contains(method) ? order.indexOf(method) : order.size();
        return new MethodLabel(rank, method, method);
    }

    /** Whether this method earns the points for method. */
    boolean accepts(MethodLabel method) {
        return required.isEmpty() || required.stream().map(this::labelOf).anyMatch(method::equals);
    }

    @Override
    public boolean hasCosts() {
        return costs.isPresent();
    }

    @Override
    public List<String> puzzleKeys() {
        return PuzzleSource.ORIGIN_KEYS;
    }

    @Override
    public PuzzleSource puzzlesOf(String name, YamlValue entry) {
        return RefereedSource.read(name, entry, this);
    }

    @Override
    public MethodLabel methodNamed(YamlValue method) {
        return labelOf(method.text());
    }

    @Override
    public Request requestFor(Case puzzle, Duration cpuTime) {
        Request request = raceOver(List.of(puzzle), cpuTime);
        return costs.isPresent() ? request.withSteps(costs.get().steps()) : request;
    }

    @Override
    public Request raceOver(List<Case> puzzles, Duration cpuTime) {
        List<String> texts = puzzles.stream().map(Case::text).toList();
        if (contract.form() == Contract.Form.MAIN) {
            return Request.call(MainCaller.class, texts, cpuTime);
        }
        return Request.call(InterfaceCaller.class, texts, cpuTime);
    }

    @Override
    public PuzzleJudge judgeOf(RunningProgram program) {
        return new RefereedJudge(this, program, GuardedReferee.start(code.get()));
    }

    @Override
    public String fingerprint() {
        Fingerprint fingerprint = new Fingerprint().add(contract.toString()).add(required.toString())
                .add(order.toString()).add(costs.toString());
        for (byte[] classFile : code.get().classFiles().values()) {
            fingerprint.add(classFile);
        }
        return fingerprint.toString();
    }
}
