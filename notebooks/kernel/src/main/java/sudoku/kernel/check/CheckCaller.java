package sudoku.kernel.check;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.draw.Gallery;
import sudoku.draw.Picture;
import sudoku.grader.child.Caller;
import sudoku.grader.child.CheckReport;
import sudoku.grader.child.CheckReport.Standing;
import sudoku.grader.child.Job;
import sudoku.grader.child.SubmissionLoader;

/** Runs a lesson's check within the grader's child. Its puzzle is the classes of the check's statements. */
public final class CheckCaller implements Caller {
    private static volatile CheckCaller active;

    private volatile Probe probe;
    private volatile long probes;
    private volatile CheckReport report;

    /** The child makes one for each check, after the notebook's own statements have run. */
    public CheckCaller() {
        active = this;
    }

    /** Whether this JVM is the grader's child. A notebook's kernel is not. */
    static boolean isGrading() {
        return active != null;
    }

    static void noteStartOf(Probe next) {
        if (active != null) {
            active.probe = next;
            active.probes++;
        }
    }

    /** Runs the code on the caller's thread. Anything that it throws, but for {@code todo()}, ends the check. */
    static <T> Guard.Guarded<T> runUnguarded(Callable<T> code) {
        try {
            return new Guard.Guarded<>(Optional.of(code.call()), Optional.empty(), "");
        } catch (NotAttempted stub) {
            return new Guard.Guarded<>(Optional.empty(), Optional.of(Trouble.NOT_ATTEMPTED), "");
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new UndeclaredThrowableException(e, e.toString());
        }
    }

    @Override
    public void call(SubmissionLoader classes, String statements) throws ReflectiveOperationException {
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
