package sudoku.cli.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.cells.lesson.LessonFile;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.cli.handout.LessonRehearsal;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.grader.compile.CompilerPool;

/** {@code course refresh}: runs lessons from top to bottom, rehearses them, and saves them with their new outputs. */
@Command(name = "refresh", description = "Runs the lessons again, or those that are named, and stores their outputs.")
public final class RefreshCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "LESSON", description = "A lesson of the kit's, or a notebook of yours.")
    private List<String> named = List.of();

    @Override
    public Integer call() throws InterruptedException {
        Kit kit = Kit.current();
        try (CompilerPool compilers = new CompilerPool()) {
            List<Path> lessons = named.isEmpty() ? kit.notebooks() : named.stream().map(kit::lesson).toList();
            Jupyter jupyter = Jupyter.setUp(kit, spec.commandLine().getErr());
            for (Path lesson : lessons) {
                refresh(lesson, jupyter, compilers);
            }
            return 0;
        } catch (IOException e) {
            throw new BadInputException("Cannot refresh the lessons", e);
        }
    }

    private void refresh(Path lesson, Jupyter jupyter, CompilerPool compilers)
            throws IOException, InterruptedException {
        say("Running " + lesson.getFileName());
        NotebookFile fresh = jupyter.run(NotebookFile.read(lesson));
        for (NotebookCell cell : fresh.cells()) {
            cell.keepStillPictures();
        }
        LessonFile file = LessonFile.read(lesson);
        if (LessonRehearsal.isPossibleFor(file)) {
            LessonRehearsal rehearsal = new LessonRehearsal(file, this::say);
            rehearsal.run(compilers);
            rehearsal.record(fresh);
        }
        fresh.write(lesson);
    }

    private void say(String news) {
        spec.commandLine().getErr().println("course: " + news);
    }
}
