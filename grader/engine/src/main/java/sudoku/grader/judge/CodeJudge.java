package sudoku.grader.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import sudoku.grader.evidence.Evidence;
import sudoku.grader.evidence.JudgedCode;
import sudoku.grader.evidence.JudgedTest;
import sudoku.grader.evidence.JudgedTests;
import sudoku.grader.evidence.Suspicion;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.MethodSeen;
import sudoku.grader.grade.Mistake;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.kinds.JudgedPuzzles;
import sudoku.grader.kinds.Judgement;
import sudoku.grader.kinds.MethodReport;
import sudoku.grader.kinds.Problem;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.Contract;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.program.Program;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;
import sudoku.grader.program.StyleFault;
import sudoku.runtime.child.Outcome;

/** Says what the compiler and Checkstyle found in a submission's source. */
public record CodeJudge(Contract contract, SourceQuotes quotes) {
    private static final int RULES_THAT_COST_ALL = 5;
    private static final int MOST_STYLE_FAULTS_SHOWN = 8;

    /** The evidence on a submission that cannot be run. It solves none of these problems, and fails these tests. */
    public Evidence judge(Rejection rejection, List<Problem> problems, List<JudgedTest> tests) {
        Finding finding = findingOf(mistakeOf(rejection.cause()), rejection.remark());
        Outcome outcome = switch (rejection.cause()) {
            case COMPILE_ERROR, UNSUPPORTED, BEYOND_THE_COMPILER -> Outcome.COMPILE_ERROR;
            case NAME_CLASH -> Outcome.FORBIDDEN;
            case CELL_THROWS, NO_SOLVER -> Outcome.NO_SOLVER;
        };
        boolean plainlyTheStudents =
                rejection.cause() == Rejection.Cause.COMPILE_ERROR || rejection.cause() == Rejection.Cause.NO_SOLVER;
        List<Flag> flags = plainlyTheStudents ? List.of() : List.of(Flag.Kind.NOT_RUN.because(finding.withItsPlace()));
        JudgedCode code = new JudgedCode(Optional.of(outcome), 0, "", List.of(finding), List.of(), List.of(), flags,
                suspicionsOf(rejection));
        List<Judgement> untried = problems.stream()
                .map(problem -> Judgement.untried(problem, outcome, finding.withItsPlace(), Optional.empty())).toList();
        return new Evidence(code, new JudgedPuzzles(untried, MethodReport.of(MethodSeen.NOT_RUN)),
                new JudgedTests(tests, List.of(), List.of(), List.of(), false), List.of(), OptionalLong.empty());
    }

    /** What there is to say of a program's source. */
    public JudgedCode judge(Program program, List<StyleFault> faults) {
        EntryPoint entry = program.entry();
        List<String> broken = faults.stream().map(StyleFault::rule).distinct().toList();
        boolean unreadable = broken.contains(StyleFault.UNREADABLE);
        List<Flag> flags = new ArrayList<>();
        if (unreadable) {
            flags.add(Flag.Kind.NOT_RUN.because("Checkstyle could not read it, so style earns nothing"));
        }
        if (entry.rivals().size() > EntryPoint.MOST_RIVALS) {
            flags.add(Flag.Kind.WHICH_FILE.because("it has too many solvers to try them all; graded " + entry.name()));
        }
        return new JudgedCode(Optional.empty(),
                unreadable ? 0 : Math.max(0, 1 - (double) broken.size() / RULES_THAT_COST_ALL),
                broken.isEmpty() ? "" : "Broken: " + String.join(", ", broken) + ".",
                faults.isEmpty() ? List.of() : List.of(onStyle(broken, faults)), remarksOn(program), program.repairs(),
                flags, suspicionsOf(program));
    }

    private List<String> remarksOn(Program program) {
        EntryPoint entry = program.entry();
        List<String> remarks = new ArrayList<>();
        if (contract.form() != Contract.Form.NONE) {
            remarks.add("Graded " + entry.description() + "."
                    + (entry.empty() ? " Its " + contract.solver().method() + " method is empty." : ""));
        }
        for (Caveat caveat : program.caveats()) {
            if (caveat.topic() == Caveat.Topic.FILE_NOT_GRADED) {
                remarks.add(caveat.remark().text());
            }
        }
        return remarks;
    }

    private Finding onStyle(List<String> broken, List<StyleFault> faults) {
        Stream<StyleFault> firstOfEach =
                broken.stream().flatMap(rule -> faults.stream().filter(fault -> fault.rule().equals(rule)).limit(2));
        return new Finding(Mistakes.STYLE,
                "Checkstyle has " + faults.size() + (faults.size() == 1 ? " remark." : " remarks."))
                .at(firstOfEach.flatMap(fault -> quotes.quote(fault.remark()).stream()).limit(MOST_STYLE_FAULTS_SHOWN)
                        .toList());
    }

    private List<Suspicion> suspicionsOf(Compilation compilation) {
        List<Suspicion> suspicions = new ArrayList<>();
        for (Caveat caveat : compilation.caveats()) {
            if (caveat.topic() != Caveat.Topic.FILE_NOT_GRADED) {
                suspicions.add(suspicionOf(caveat));
            }
        }
        return suspicions;
    }

    private Suspicion suspicionOf(Caveat caveat) {
        return switch (caveat.topic()) {
            case BROKEN_CELL -> suspicion(Mistakes.COMPILE_ERROR, caveat, Suspicion.Strength.STRONG);
            case HARMFUL_CELL -> suspicion(Mistakes.NOT_AS_MEANT, caveat, Suspicion.Strength.STRONG);
            case FORBIDDEN_SET_UP -> suspicion(Mistakes.FORBIDDEN, caveat, Suspicion.Strength.IF_NOTHING_WORKS);
            case UNFINISHED_SET_UP -> suspicion(Mistakes.NOT_AS_MEANT, caveat, Suspicion.Strength.IF_NOTHING_WORKS);
            case LIKELY_CAUSE -> suspicion(Mistakes.NOT_AS_MEANT, caveat, Suspicion.Strength.ALL_OR_NOTHING);
            case FILE_NOT_GRADED, OTHER -> suspicion(Mistakes.NOT_AS_MEANT, caveat, Suspicion.Strength.WEAK);
        };
    }

    private Suspicion suspicion(Mistake mistake, Caveat caveat, Suspicion.Strength strength) {
        return new Suspicion(findingOf(mistake, caveat.remark()), strength);
    }

    private Mistake mistakeOf(Rejection.Cause cause) {
        return switch (cause) {
            case COMPILE_ERROR -> Mistakes.COMPILE_ERROR;
            case UNSUPPORTED, BEYOND_THE_COMPILER -> Mistakes.UNSUPPORTED;
            case NAME_CLASH -> Mistakes.NAME_CLASH;
            case CELL_THROWS -> Mistakes.NOT_AS_MEANT;
            case NO_SOLVER -> Mistakes.NO_SOLVER.withAdvice(contract.advice());
        };
    }

    private Finding findingOf(Mistake mistake, Remark remark) {
        return new Finding(mistake, remark.text()).at(quotes.quote(remark).stream()
                .map(excerpt -> new Finding.Excerpt(excerpt.where(), excerpt.code(), "")).toList());
    }
}
