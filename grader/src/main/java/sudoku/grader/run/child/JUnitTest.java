package sudoku.grader.run.child;

import java.lang.reflect.Method;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs one of the instructor's test methods. Only a child that has JUnit on its class path loads this. */
final class JUnitTest implements TestExecutionListener {
    // Left to itself, the launcher searches the class path for each of these.
    private static final Launcher LAUNCHER = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build());

    private int passed;
    private Throwable failure;

    private JUnitTest() {
    }

    /** Returns only if the test ran and passed: for a parameterised test, with every one of its arguments. */
    static void run(ClassLoader loader, String name) throws Throwable {
        String[] parts = name.split("#");
        Class<?> type = loader.loadClass(parts[0]);
        Thread.currentThread().setContextClassLoader(loader);
        LauncherDiscoveryRequestBuilder request =
                LauncherDiscoveryRequestBuilder.request().enableImplicitConfigurationParameters(false);
        for (Method method : ReflectionSupport.findMethods(type, any -> any.getName().equals(parts[1]),
                HierarchyTraversalMode.TOP_DOWN)) {
            request.selectors(DiscoverySelectors.selectMethod(type, method));
        }
        JUnitTest test = new JUnitTest();
        LAUNCHER.execute(request.build(), test);
        if (test.failure != null) {
            throw test.failure;
        }
        if (test.passed == 0) {
            throw new AssertionError("The test did not run.");
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
            passed += test.isTest() ? 1 : 0;
        } else if (failure == null) {
            failure = result.getThrowable().orElse(new AssertionError("The test failed."));
        }
    }
}
