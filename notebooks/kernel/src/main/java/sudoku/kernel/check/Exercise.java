package sudoku.kernel.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.Solver;
import sudoku.draw.Picture;
import sudoku.kernel.check.CheckResult.Line;
import sudoku.kernel.check.CheckResult.Status;

/** Tries an answer on its probes, the smallest and fullest boards first, and reports the first that it fails. */
public final class Exercise {
    private static final Comparator<Probe> SMALLEST_FIRST = Comparator
            .comparingInt((Probe probe) -> probe.question().board().size())
            .thenComparingInt(probe -> probe.question().board().emptyCells().size());

    private Exercise() {
    }

    /** Checks a solver. If it passes, the result shows how far it gets with the report's three problems. */
    public static CheckResult checkSolver(Stream<Probe> probes, Solver solver) {
        CheckResult result = check(probes);
        if (result.status() != Status.PASSED) {
            return result;
        }
        return new CheckResult(Status.PASSED, result.headline() + " Here it is on the three problems.", List.of(),
                SolverRun.onProblems(solver).stream().map(SolverRun::picture).toList(), "");
    }

    /** Checks an answer. */
    public static CheckResult check(Stream<Probe> unsorted) {
        List<Probe> probes = unsorted.sorted(SMALLEST_FIRST).toList();
        for (Probe probe : probes) {
            Guard.Guarded<Optional<WrongAnswer>> result = Guard.STANDARD.run(probe.attempt());
            if (result.trouble().equals(Optional.of(Trouble.NOT_ATTEMPTED))) {
                return new CheckResult(Status.NOT_ATTEMPTED, Trouble.NOT_ATTEMPTED.what(),
                        List.of(new Line("Next", Trouble.NOT_ATTEMPTED.advice())), List.of(), "");
            }
            Optional<WrongAnswer> mistake = result.value().orElseGet(
                    () -> result.trouble()
                            .map(trouble -> new WrongAnswer(trouble.what(), trouble.advice(), List.of())));
            if (mistake.isPresent()) {
                return failure(probe, mistake.get(), result.printed());
            }
        }
        return new CheckResult(Status.PASSED, "Passed: right in all " + probes.size() + " cases.", List.of(), List.of(),
                "");
    }

    private static CheckResult failure(Probe probe, WrongAnswer mistake, String printed) {
        List<Picture> pictures = new ArrayList<>();
        probe.target().ifPresent(target -> pictures.add(Picture.of(target).caption("Expected")));
        pictures.addAll(mistake.pictures());
        Picture given = probe.question().picture();
        pictures.add(0, pictures.isEmpty() ? given : given.caption("Before the call"));
        return new CheckResult(Status.FAILED, "Not right yet. This is the smallest of our boards on which it fails.",
                List.of(new Line("Call", probe.question().call()), new Line("Expected", probe.expected()),
                        new Line("Yours", mistake.actual()), new Line("Hint", mistake.hint())),
                pictures, printed);
    }
}
