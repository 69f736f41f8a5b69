package sudoku.cli.handout;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.common.Kit;
import sudoku.grader.assignment.Skeleton;

/** {@code course new}. */
@Command(name = "new", description = "Writes a small assignment or lesson that works, for you to make your own.")
public final class NewCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "NAME",
            description = "A new folder, or a lesson's notebook. Its name is the assignment's.")
    private Path folder;

    @Option(names = "--kind", paramLabel = "KIND", defaultValue = "sudoku", description = "sudoku (the default); tests,"
            + " for tasks with JUnit tests alone; refereed, for a puzzle of your own; or lesson, for a notebook.")
    private Skeleton skeleton;

    @Override
    public void run() {
        Path written = skeleton.writeTo(folder, Kit.current());
        String start = skeleton == Skeleton.LESSON ? "Open it in JupyterLab" : "Start with its " + Kit.ASSIGNMENT_FILE;
        spec.commandLine().getErr().println("Wrote " + written + ". " + start + ", and try each change with: course"
                + " rehearse " + written);
    }
}
