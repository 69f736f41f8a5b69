package sudoku.grader;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;
import sudoku.common.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.jvm.Cache;
import sudoku.grader.jvm.ClassArchive;
import sudoku.grader.loading.Assignments;
import sudoku.grader.run.Runner;

/**
 * Makes the class archives before the first test, as the launcher does before the first grading. JUnit finds this
 * class through META-INF/services.
 */
public final class ArchiveMaker implements LauncherSessionListener {
    @Override
    public void launcherSessionOpened(LauncherSession session) {
        // Maven sets it. Without it, the cache is the user's own.
        if (System.getProperty(Cache.PROPERTY) == null) {
            return;
        }
        try (FileChannel turn = FileChannel.open(Files.createDirectories(Cache.root()).resolve("lock"),
                StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // Maven starts two JVMs of tests at once. The second waits here for the first.
            turn.lock();
            if (Files.notExists(ClassArchive.CHILD_WITH_JUNIT.file())) {
                makeArchives();
            }
        } catch (IOException | RuntimeException e) {
            // If the grader is broken, its tests will say more about that.
            System.err.println("The tests will run without class archives: " + e);
        }
    }

    private static void makeArchives() throws IOException {
        Path lists = Files.createTempDirectory(Cache.root(), "training");
        train(lists);
        // Java cannot archive classes from folders, so the compilers get only the JDK's. Javac is among those.
        ClassArchive.GRADER.make(lists, List.of());
        ClassArchive.CHILD.make(lists, Runner.classPath(false));
        ClassArchive.CHILD_WITH_JUNIT.make(lists, Runner.classPath(true));
        PathUtils.deleteDirectory(lists);
    }

    /** One assignment with tests and one without, since their children have different class paths. */
    private static void train(Path lists) throws IOException {
        Assignment withTests = Assignments.named("propagation");
        Path tiny = Files.createDirectory(lists.resolve("tiny"));
        Files.writeString(tiny.resolve(Kit.ASSIGNMENT_FILE), Students.TINY);
        Path solver = Files.writeString(lists.resolve("Mine.java"), Students.TINY_SOLVER);
        System.setProperty(ClassArchive.TRAINING, lists.toString());
        try (CompilerPool compilers = new CompilerPool()) {
            Grader.check(withTests, withTests.folder().starter().resolve("propagation.ipynb"), compilers);
            Grader.check(Assignments.read(tiny), solver, compilers);
        } finally {
            System.clearProperty(ClassArchive.TRAINING);
        }
    }
}
