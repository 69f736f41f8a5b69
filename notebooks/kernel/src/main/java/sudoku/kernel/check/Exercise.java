package sudoku.kernel.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudoku.Solver;
import sudoku.draw.Picture;
import sudoku.grader.child.CallLog;
import sudoku.grader.child.CallLog.LoggedCall;
import sudoku.grader.child.CheckReport.Standing;
import sudoku.kernel.check.CheckResult.Line;
import sudoku.kernel.shell.NotebookShell;

/** Tries an answer on its probes, the smallest first, and reports the first that it fails. */
public final class Exercise {
    private Exercise() {
    }

    /** Checks a solver. If it passes, the result shows how far it gets with the report's three problems. */
    public static CheckResult checkSolver(Stream<Probe> probes, Solver solver, OffLimits offLimits) {
        // A solver of the library's own, given as the answer, makes no call that is logged.
        List<LoggedCall> itself = List.of(new LoggedCall(solver.getClass().getName(), "solve", 0, ""));
        CheckResult result = offLimits.among(itself, call -> false)
                .map(mistake -> new CheckResult(Standing.FAILED, "Not right yet.",
                        new Line("Yours", mistake.actual()), new Line("Hint", mistake.hint())))
                .orElseGet(() -> check(probes, offLimits));
        if (result.standing() != Standing.PASSED || CheckCaller.isGrading()) {
            return result;
        }
        return new CheckResult(Standing.PASSED, result.headline() + " Here it is on the three problems.", List.of(),
                SolverRun.onProblems(solver).stream().map(SolverRun::picture).toList(), List.of(), "");
    }

    /** Checks an answer that may use none of the library's finished solvers. */
    public static CheckResult check(Stream<Probe> probes) {
        return check(probes, OffLimits.SOLVERS);
    }

    /** Checks an answer. */
    public static CheckResult check(Stream<Probe> unsorted, OffLimits offLimits) {
        Optional<CheckResult> refusal = CheckCaller.isGrading() ? Optional.empty() : onOutdatedCode();
        if (refusal.isPresent()) {
            return refusal.get();
        }
        List<Probe> probes = unsorted.sorted(Comparator.comparingInt(Probe::size)).toList();
        GivenMethods given = new GivenMethods();
        CallLog log = CallLog.open();
        Supplier<Optional<WrongAnswer>> misuse = () -> offLimits.among(log.calls(), given::include);
        try {
            return probes.stream().flatMap(probe -> failureOf(probe, misuse).stream()).findFirst()
                    .orElse(new CheckResult(Standing.PASSED, probes.size() == 1 ? "Passed."
                            : String.format(Locale.ROOT, "Passed: right in all %,d cases.", probes.size())));
        } finally {
            CallLog.close();
        }
    }

    private static Optional<CheckResult> onOutdatedCode() {
        return NotebookShell.current().flatMap(shell -> shell.history().failedCellBehind(shell.running().code())
                .map(cell -> notChecked("cell [" + cell.number() + "] ended in an error",
                        "Java still has the code from before that run. Mend the cell, run it,"))
                .or(() -> shell.history().goneFromThePage(shell.running().code())
                        .map(name -> notChecked("the cell that declared " + name + " no longer does",
                                "Java still has the old " + name
                                        + ". Declare it again under that name, run that cell,"))));
    }

    private static CheckResult notChecked(String cause, String remedy) {
        return new CheckResult(Standing.FAILED, "Not checked, since " + cause + ".",
                new Line("Next", remedy + " and then run this one again."));
    }

    private static Optional<CheckResult> failureOf(Probe probe, Supplier<Optional<WrongAnswer>> misuse) {
        CheckCaller.noteStartOf(probe);
        Guard.Guarded<Optional<WrongAnswer>> result = Guard.STANDARD.run(probe.attempt());
        Optional<Trouble> trouble = result.trouble();
        if (trouble.equals(Optional.of(Trouble.NOT_ATTEMPTED))) {
            return Optional.of(new CheckResult(Standing.NOT_ATTEMPTED, Trouble.NOT_ATTEMPTED.what(),
                    new Line("Next", Trouble.NOT_ATTEMPTED.advice())));
        }
        return misuse.get().or(() -> result.value().orElseGet(() -> trouble.map(cause -> new WrongAnswer(cause.what(),
                        probe.adviceOn(cause)))))
                .map(mistake -> failure(probe, mistake, trouble.flatMap(Trouble::line), result.printed()));
    }

    private static CheckResult failure(Probe probe, WrongAnswer mistake, Optional<String> where, String printed) {
        List<Picture> given = probe.given().get().stream()
                .map(picture -> mistake.comparison().isEmpty() ? picture : picture.caption("Before the call")).toList();
        List<Line> lines = new ArrayList<>(List.of(new Line("Call", probe.call()),
                new Line("Expected", probe.expected()), new Line("Yours", mistake.actual())));
        where.ifPresent(line -> lines.add(new Line("At", line)));
        if (!mistake.hint().isEmpty()) {
            lines.add(new Line("Hint", mistake.hint()));
        }
        return new CheckResult(Standing.FAILED, "Not right yet. This is the smallest of our "
                + (given.isEmpty() ? "cases in" : "boards on") + " which it fails.", lines, given, mistake.comparison(),
                printed);
    }
}
