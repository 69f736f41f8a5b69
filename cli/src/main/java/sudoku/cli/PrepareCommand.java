package sudoku.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IORunnable;
import picocli.CommandLine.Command;
import sudoku.common.Kit;
import sudoku.common.Parallel;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.NotebookFolder;
import sudoku.grader.jvm.Cache;
import sudoku.grader.jvm.ClassArchive;
import sudoku.grader.jvm.Jvm;
import sudoku.grader.loading.Assignments;
import sudoku.grader.run.Runner;

/** Run by the launcher once for each build: checks two starters to see which classes that takes, and archives them. */
@Command(name = "prepare")
final class PrepareCommand implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
        Path lists = Files.createTempDirectory(Files.createDirectories(Cache.root()), "training");
        try {
            atOnce(trainings(lists));
            List<Path> child = Runner.classPath(false);
            List<Path> childWithJUnit = Runner.classPath(true);
            atOnce(List.of(() -> ClassArchive.GRADER.make(lists, Jvm.ownClassPath()),
                    () -> ClassArchive.CHILD.make(lists, child),
                    () -> ClassArchive.CHILD_WITH_JUNIT.make(lists, childWithJUnit)));
        } finally {
            PathUtils.deleteDirectory(lists);
        }
        return 0;
    }

    /** One assignment with tests and one without, since their children have different class paths. */
    private static List<IORunnable> trainings(Path lists) throws IOException {
        List<IORunnable> trainings = new ArrayList<>();
        Set<Boolean> kinds = new HashSet<>();
        for (Path folder : defaultFirst(Kit.current().assignmentFolders())) {
            if (Files.isDirectory(folder.resolve("starter")) && hasTests(folder).filter(kinds::add).isPresent()) {
                // A notebook takes all the classes that a Java file does, and JShell's too.
                Path starter = NotebookFolder.list(folder.resolve("starter")).stream().findFirst()
                        .orElse(folder.resolve("starter"));
                trainings.add(() -> train(lists, "check", starter.toString(), "--assignment", folder.toString()));
            }
        }
        return trainings;
    }

    private static void atOnce(List<IORunnable> steps) {
        Parallel.map(steps, step -> {
            step.asRunnable().run();
            return step;
        });
    }

    /** Most assignments are on Sudoku, as the default one is, so its classes are the ones to have ready. */
    private static List<Path> defaultFirst(List<Path> assignments) {
        return assignments.stream().sorted(Comparator.comparing(folder -> !folder.endsWith(Kit.DEFAULT_ASSIGNMENT)))
                .toList();
    }

    /** A mistake in an assignment is for the command that uses it to report. */
    private static Optional<Boolean> hasTests(Path assignment) {
        try {
            return Optional.of(Assignments.read(assignment).tests().visible() > 0);
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static void train(Path lists, String... arguments) throws IOException {
        List<String> options = new ArrayList<>(ClassArchive.GRADER.trainingOptions(lists));
        options.addAll(List.of("-XX:TieredStopAtLevel=1", "-D" + ClassArchive.TRAINING + "=" + lists,
                "-D" + Cache.PROPERTY + "=" + Cache.root()));
        List<String> command = new ArrayList<>(Jvm.command(options, Jvm.ownClassPath(), Course.class));
        command.addAll(List.of(arguments));
        Jvm.runQuietly(command);
    }
}
