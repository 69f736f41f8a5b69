package sudoku.runtime.child;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AssertionFailureBuilder;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Has JUnit find and run an instructor's tests. Only a JVM that has JUnit on its class path loads this. */
public final class JUnitRun implements TestExecutionListener {
    /** For JUnit's own work, and for what a class does before and after its tests, on top of the limit. */
    private static final Duration TIME_BETWEEN_TESTS = Duration.ofSeconds(5);
    // Left to itself, the launcher searches the class path for each of these.
    private static final Launcher LAUNCHER = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build());

    private final Duration limit;
    private final Timekeeper time;
    /** The test method that is running, and the first failure among its cases. */
    private TestIdentifier method;
    private Throwable failure;

    /**
     * A test method or a parameterised class, with all of its cases.
     *
     * @param id JUnit's unique id, which starts with that of the method's class
     * @param testClass the class that was selected to find it
     * @param name as {@code Class.method}
     */
    public record Test(String id, String testClass, String name) implements Serializable { }

    private JUnitRun(Duration limit, Timekeeper time) {
        this.limit = limit;
        this.time = time;
    }

    /** The tests that JUnit finds in one of these classes, with these resources. It runs none of them. */
    public static List<Test> discover(Map<String, byte[]> classFiles, String testClass, ClassLoader resources)
            throws ClassNotFoundException {
        Thread.currentThread().setContextClassLoader(resources);
        try {
            ClassLoader loader = new SubmissionLoader(new Job(classFiles, "", ""), Map.of());
            TestPlan plan = LAUNCHER.discover(requestFor(loader, testClass).build());
            return plan.getRoots().stream().flatMap(root -> plan.getDescendants(root).stream())
                    .flatMap(test -> nameOf(test).stream().map(name -> new Test(test.getUniqueId(), testClass, name)))
                    .toList();
        } finally {
            Thread.currentThread().setContextClassLoader(JUnitRun.class.getClassLoader());
        }
    }

    /** Runs the class in one go, as Maven does. Each test method is a part, and so is each class that fails. */
    static void run(ClassLoader loader, String testClass, List<String> leftOut, Duration limit, Timekeeper time)
            throws ClassNotFoundException {
        JUnitRun run = new JUnitRun(limit, time);
        run.pause();
        Thread.currentThread().setContextClassLoader(loader);
        PostDiscoveryFilter wanted = test -> FilterResult.includedIf(!leftOut.contains(test.getUniqueId().toString()));
        LAUNCHER.execute(requestFor(loader, testClass).filters(wanted).build(), run);
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (method == null && nameOf(test).isPresent()) {
            method = test;
            failure = null;
            Console.emptyInput();
            time.begin(test.getUniqueId(), limit);
        }
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        executionFinished(test, TestExecutionResult.aborted(new AssertionError("It was skipped: " + reason)));
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Throwable thrown = result.getThrowable().orElse(null);
        if (method != null) {
            failure = failure == null ? thrown : failure;
            if (test.equals(method)) {
                endMethod();
            }
        } else if (thrown != null) {
            time.begin(test.getUniqueId(), limit);
            time.end(thrown);
            pause();
        }
    }

    private void endMethod() {
        if (failure == null) {
            time.end(Attempt.End.RETURNED, Fault.NONE);
        } else if (isTimeout(failure)) {
            // Its thread may still be running, and would use up the time of the tests after it.
            time.abandon(time.span().wasHeldUp() ? Attempt.End.HELD_UP : Attempt.End.TEST_TIMEOUT,
                    Fault.thrown(failure));
        } else {
            time.end(failure);
        }
        method = null;
        pause();
    }

    private void pause() {
        // System.exit leaves the thread interrupted.
        Thread.interrupted();
        time.begin(limit.plus(TIME_BETWEEN_TESTS));
    }

    /** Whether it comes from {@code @Timeout}, {@code assertTimeout} or {@code assertTimeoutPreemptively}. */
    private static boolean isTimeout(Throwable thrown) {
        return thrown instanceof TimeoutException || Stream.of(thrown.getStackTrace())
                .dropWhile(frame -> frame.getClassName().equals(AssertionFailureBuilder.class.getName())).limit(1)
                .anyMatch(frame -> frame.getClassName().startsWith("org.junit.jupiter.api.AssertTimeout"));
    }

    /** One test at a time, so that each has its own processor time. */
    private static LauncherDiscoveryRequestBuilder requestFor(ClassLoader loader, String testClass)
            throws ClassNotFoundException {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(loader.loadClass(testClass)))
                .configurationParameter("junit.jupiter.execution.parallel.enabled", "false");
    }

    /** The name of something that earns points: a method, or a parameterised class, which has none until it runs. */
    private static Optional<String> nameOf(TestIdentifier test) {
        TestSource source = test.getSource().orElse(null);
        if (source instanceof MethodSource method) {
            return Optional.of(method.getClassName().replace('$', '.') + "." + method.getMethodName());
        }
        return source instanceof ClassSource type
                && test.getUniqueIdObject().getLastSegment().getType().endsWith("class-template")
                ? Optional.of(type.getClassName().replace('$', '.')) : Optional.empty();
    }
}
