package sudoku.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.jvm.Cache;
import sudoku.grader.jvm.ClassArchive;
import sudoku.grader.jvm.CodeLocation;
import sudoku.grader.jvm.Jvm;
import sudoku.grader.run.Runner;

/** Run by the launcher once for each build: checks two starters to see which classes that takes, and archives them. */
@Command(name = "prepare", hidden = true)
final class PrepareCommand implements Callable<Integer> {
    private static final List<Path> CLASS_PATH = List.of(CodeLocation.of(Course.class));

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path lists = Files.createTempDirectory(Files.createDirectories(Cache.root()), "training");
        try {
            List<Assignment> assignments = readable();
            for (boolean tested : List.of(false, true)) {
                for (Assignment assignment : assignments.stream().filter(each -> each.tests().visible() > 0 == tested)
                        .limit(1).toList()) {
                    train(lists, "check", assignment.starter().toString(), "--assignment", assignment.folder().toString());
                }
            }
            ClassArchive.GRADER.make(lists, CLASS_PATH);
            ClassArchive.CHILD.make(lists, Runner.classPath(false));
            ClassArchive.CHILD_WITH_JUNIT.make(lists, Runner.classPath(true));
        } finally {
            PathUtils.deleteDirectory(lists);
        }
        return 0;
    }

    /** A mistake in an assignment is for the command that uses it to report. */
    private static List<Assignment> readable() {
        List<Assignment> assignments = new ArrayList<>();
        for (Path folder : Kit.current().assignmentFolders()) {
            try {
                assignments.add(Kit.current().assignment(folder.toString()));
            } catch (BadInputException e) {
                continue;
            }
        }
        return assignments.stream().filter(assignment -> Files.isDirectory(assignment.starter())).toList();
    }

    private static void train(Path lists, String... arguments) throws IOException, InterruptedException {
        List<String> options = new ArrayList<>(ClassArchive.GRADER.trainingOptions(lists));
        options.addAll(List.of("-XX:TieredStopAtLevel=1", "-D" + ClassArchive.TRAINING + "=" + lists,
                "-D" + Cache.PROPERTY + "=" + Cache.root()));
        List<String> command = new ArrayList<>(Jvm.command(options, CLASS_PATH, Course.class));
        command.addAll(List.of(arguments));
        Jvm.runQuietly(command);
    }
}
