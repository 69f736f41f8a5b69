package sudoku.cli.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import sudoku.grader.Grader;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.loading.Assignments;
import sudoku.grader.report.Feedback;

/** Checks notebooks as {@code course check} does, with one warm compiler that ends with the JVM of the tests. */
final class Checks {
    private static final CompilerPool COMPILERS = new CompilerPool();

    private Checks() {
    }

    static Feedback of(List<String> cells, String assignment, Path folder) throws IOException {
        return of(cells, Assignments.named(assignment), folder);
    }

    static Feedback of(List<String> cells, Assignment assignment, Path folder) throws IOException {
        Path file = folder.resolve("mine.ipynb");
        Lesson.notebookOf(cells).write(file);
        return Grader.check(assignment, file, COMPILERS);
    }
}
