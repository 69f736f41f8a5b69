package sudoku.grader.facade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import sudoku.common.Kit;
import sudoku.grader.workspace.News;
import sudoku.grader.workspace.Workspace;

/** The folder with a student's own copies of the lessons and assignments. */
public final class StudentsFolder {
    private StudentsFolder() {
    }

    /** The one that this folder is in; or if it is in none, itself. */
    public static Path around(Path folder) {
        return Workspace.around(folder).map(Workspace::folder).orElse(folder);
    }

    /** Copies in whatever is missing or has been revised, and returns the news of that as sentences. */
    public static List<String> update(Path folder) throws IOException {
        return new Workspace(folder).handOutAll(Kit.current()).stream().map(News::plain).toList();
    }
}
