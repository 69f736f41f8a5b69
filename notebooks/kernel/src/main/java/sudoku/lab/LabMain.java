package sudoku.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import sudoku.grader.Kit;
import sudoku.grader.errors.BadInputException;

/** The Java half of {@code ./course lab} and {@code ./course refresh}, called once the environment is there. */
public final class LabMain {
    private LabMain() {
    }

    /** Takes {@code lab} or {@code refresh}, and the environment's folder. */
    public static void main(String[] arguments) throws InterruptedException {
        Kit kit = Kit.current();
        Path environment = Path.of(arguments[1]);
        try {
            Jupyter jupyter = Jupyter.withCourseKernel(kit, environment, environment.resolveSibling("jupyter"));
            if (arguments[0].equals("refresh")) {
                refreshOutputs(kit, jupyter);
            } else {
                handOutLessons(kit);
            }
        } catch (IOException e) {
            System.err.println("course: " + new BadInputException("Cannot prepare the lessons", e).getMessage());
            System.exit(1);
        }
    }

    private static void handOutLessons(Kit kit) throws IOException {
        Path folder = kit.home().resolve("my-lessons");
        handOut(NotebookFile.lessonsOf(kit), new Workspace(folder));
        for (Path assignment : kit.assignmentFolders()) {
            handOut(NotebookFile.in(assignment.resolve("starter")), new Workspace(folder.resolve("assignments")));
        }
    }

    private static void handOut(List<Path> notebooks, Workspace workspace) throws IOException {
        for (Path notebook : notebooks) {
            workspace.handOut(notebook).ifPresent(news -> System.err.println("course: " + news));
        }
    }

    private static void refreshOutputs(Kit kit, Jupyter jupyter) throws IOException, InterruptedException {
        for (Path lesson : NotebookFile.lessonsOf(kit)) {
            System.err.println("course: Running " + lesson.getFileName());
            NotebookFile fresh = jupyter.run(NotebookFile.read(lesson));
            fresh.cells().forEach(NotebookCell::keepStillPictures);
            fresh.write(lesson);
        }
    }
}
