package sudoku.runtime.check;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.Solver;
import sudoku.draw.Gallery;
import sudoku.draw.Picture;
import sudoku.runtime.check.CheckReport.Standing;
import sudoku.runtime.child.CallLog;
import sudoku.runtime.child.Caller;
import sudoku.runtime.child.Job;
import sudoku.runtime.child.Request;
import sudoku.runtime.child.SubmissionLoader;

/** Runs a lesson's check within the grader's child. The request names the classes of the check's statements. */
public final class CheckCaller implements Caller, CheckHost {
    private volatile Probe probe;
    private volatile long probes;
    private volatile CheckReport report;

    /** What asks the child to run the check whose statements are in these classes. */
    public static Request requestFor(List<String> statements, Duration cpuTime) {
        return Request.call(CheckCaller.class, List.of(String.join(" ", statements)), cpuTime);
    }

    @Override
    public Optional<CheckResult> refusal() {
        return Optional.empty();
    }

    /** The grader has only the lesson's own methods note their calls. */
    @Override
    public Predicate<CallLog.LoggedCall> givenMethods() {
        return call -> true;
    }

    /** The grader has its own limits and its own words for a crash, so all but {@code todo()} ends the check. */
    @Override
    public GuardedCall<Optional<WrongAnswer>> attempt(Probe next) {
        probe = next;
        probes++;
        try {
            return new GuardedCall<>(Optional.of(next.attempt().call()), Optional.empty(), "");
        } catch (NotAttempted stub) {
            return new GuardedCall<>(Optional.empty(), Optional.of(Trouble.NOT_ATTEMPTED), "");
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new UndeclaredThrowableException(e, e.toString());
        }
    }

    @Override
    public CheckResult onPassing(Solver solver, CheckResult pass) {
        return pass;
    }

    @Override
    public void call(SubmissionLoader classes, String statements) throws ReflectiveOperationException {
        Exercise.runChecksOn(this);
        Object value = null;
        try {
            for (String name : statements.split(" ")) {
                Method statement = classes.loadClass(name).getDeclaredMethod(Job.STATEMENT_METHOD);
                statement.setAccessible(true);
                value = statement.invoke(null);
            }
        } catch (InvocationTargetException e) {
            if (!(e.getCause() instanceof NotAttempted)) {
                throw e;
            }
            value = new CheckResult(Standing.NOT_ATTEMPTED, "");
        }
        report = value instanceof CheckResult result ? reportOf(result) : new CheckReport(Standing.FAILED,
                "The last line of the check gives no result.", "A check must end in Example.check(...).", "", "");
    }

    /** A check that was cut short has only the case that it had come to. */
    @Override
    public String answer() {
        Probe last = probe;
        if (report != null || last == null) {
            return Objects.requireNonNullElse(report, CheckReport.NONE).toAnswer();
        }
        return reportOf(Standing.FAILED, "Call: " + last.call() + ". Expected: " + last.expected() + ".",
                "", last.given().get()).toAnswer();
    }

    @Override
    public long progress() {
        return probes;
    }

    private static CheckReport reportOf(CheckResult result) {
        Map<Boolean, List<CheckResult.Line>> byHint =
                result.lines().stream().collect(Collectors.partitioningBy(line -> line.label().equals("Hint")));
        return reportOf(result.standing(), byHint.get(false).stream()
                        .map(line -> line.label() + ": " + line.text().replaceFirst("\\.?$", "."))
                        .collect(Collectors.joining(" ")),
                byHint.get(true).stream().map(CheckResult.Line::text).collect(Collectors.joining()),
                Stream.concat(result.pictures().stream(), result.comparison().stream()).toList());
    }

    private static CheckReport reportOf(Standing standing, String text, String hint, List<Picture> pictures) {
        Optional<Gallery> gallery = Optional.of(pictures).filter(all -> !all.isEmpty()).map(Gallery::new);
        // Each board is a drawing of its own, so that a narrow page can put one under another.
        String drawings = pictures.stream().map(Picture::toSvg).collect(Collectors.joining());
        return new CheckReport(standing, text, hint, drawings,
                gallery.map(Gallery::toText).orElse(""));
    }
}
