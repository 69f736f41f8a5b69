package sudoku.grader.kinds.refereed;

import java.time.Duration;
import java.util.List;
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
 */
public record RefereedKind(Supplier<RefereeCode> code, Contract contract, List<String> required, List<String> order,
        TextDecoder decoder) implements AssignmentKind {
    public RefereedKind {
        required = List.copyOf(required);
        order = List.copyOf(order);
    }

    MethodLabel labelOf(String method) {
        return new MethodLabel(order.contains(method) ? order.indexOf(method) : order.size(), method, method);
    }

    @Override
    public List<String> puzzleKeys() {
        return List.of("givens", "file", "generate");
    }

    @Override
    public PuzzleSource puzzlesOf(String name, YamlValue entry) {
        return new RefereedSource(name, entry, code, decoder);
    }

    @Override
    public MethodLabel methodNamed(YamlValue method) {
        return labelOf(method.text());
    }

    @Override
    public Request requestFor(Case puzzle, Duration cpuTime) {
        return raceOver(List.of(puzzle), cpuTime);
    }

    @Override
    public Request raceOver(List<Case> puzzles, Duration cpuTime) {
        return Request.call(contract.form() == Contract.Form.MAIN ? MainCaller.class : InterfaceCaller.class,
                puzzles.stream().map(Case::text).toList(), cpuTime);
    }

    @Override
    public PuzzleJudge judgeOf(RunningProgram examinee) {
        return new RefereedJudge(this, examinee);
    }

    @Override
    public String fingerprint() {
        Fingerprint fingerprint = new Fingerprint().add(contract.toString()).add(required.toString())
                .add(order.toString());
        code.get().classFiles().values().forEach(fingerprint::add);
        return fingerprint.toString();
    }
}
