package sudoku.cli.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import sudoku.cells.lesson.LessonFile;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.cli.Commands;
import sudoku.cli.handout.LessonRehearsal;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.jvm.Cache;
import sudoku.grader.workspace.Workspace;

/** The commands of {@code ./course} that need Jupyter. The launcher calls this once it has made the environment. */
@Command(name = "course", subcommands = InstallKernelCommand.class)
public final class LabMain {
    private static final String TOUR = "00-tour.ipynb";

    @Spec
    private CommandSpec spec;

    @Option(names = {"-h", "--help"}, usageHelp = true, scope = ScopeType.INHERIT, description = "Shows this help.")
    private boolean help;

    private LabMain() {
    }

    /** Runs a command, and exits. */
    public static void main(String[] arguments) {
        Commands.runAndExit(commandLine(), arguments);
    }

    /** The commands. */
    public static CommandLine commandLine() {
        return new CommandLine(new LabMain());
    }

    /** The conda environment that the launcher made. */
    static Path environment() {
        return Path.of(System.getProperty("course.env"));
    }

    /** The first half of {@code ./course lab}. It prints the page to open, unless that is the tour. */
    @Command(name = "hand-out", hidden = true)
    void handOut(@Parameters Path folder) {
        try {
            registerKernel();
            Path page = folder.resolve(Workspace.NEWS_PAGE);
            long before = page.toFile().length();
            new Workspace(folder).handOutAll(Kit.current()).forEach(news -> say(news.plain()));
            if (page.toFile().length() != before) {
                spec.commandLine().getOut().println(Workspace.NEWS_PAGE);
            } else if (Files.notExists(folder.resolve(TOUR))) {
                Kit.current().lessons().stream().limit(1).map(Path::getFileName)
                        .forEach(spec.commandLine().getOut()::println);
            }
        } catch (IOException e) {
            throw new BadInputException("Cannot prepare the lessons", e);
        }
    }

    @Command(name = "refresh")
    void refresh(@Parameters(paramLabel = "LESSON") List<String> named) throws InterruptedException {
        Kit kit = Kit.current();
        try (CompilerPool compilers = new CompilerPool()) {
            List<Path> lessons = named == null ? kit.notebooks() : named.stream().map(kit::lesson).toList();
            Jupyter jupyter = registerKernel();
            for (Path lesson : lessons) {
                say("Running " + lesson.getFileName());
                NotebookFile fresh = jupyter.run(NotebookFile.read(lesson));
                fresh.cells().forEach(NotebookCell::keepStillPictures);
                LessonFile file = LessonFile.read(lesson);
                if (file.lesson().hasExercises() && !file.isStripped()) {
                    LessonRehearsal rehearsal = new LessonRehearsal(file, this::say);
                    rehearsal.run(compilers);
                    rehearsal.record(fresh);
                }
                fresh.write(lesson);
            }
        } catch (IOException e) {
            throw new BadInputException("Cannot refresh the lessons", e);
        }
    }

    private static Jupyter registerKernel() throws IOException {
        return Jupyter.withCourseKernel(Kit.current(), environment(), environment().resolveSibling("jupyter"),
                "-D" + Cache.PROPERTY + "=" + Cache.root());
    }

    private void say(String news) {
        spec.commandLine().getErr().println("course: " + news);
    }
}
