package sudoku.grader.assignment;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sudoku.cells.code.SourceFile;
import sudoku.cells.lesson.LessonCopies;
import sudoku.cells.lesson.LessonFile;
import sudoku.common.files.TextDecoder;

/** A lesson that is set as an assignment. */
public record LessonNotebook(LessonFile file, TextDecoder decoder) implements AssignmentSource {
    @Override
    public Path path() {
        return file.path();
    }

    @Override
    public String name() {
        return file.name();
    }

    @Override
    public List<SourceFile> starterFiles() {
        return new LessonCopies(file).forStudents(false).sourceFiles(name() + ".ipynb");
    }

    @Override
    public List<SourceFile> providedFiles() {
        return List.of();
    }

    @Override
    public Optional<Path> exampleClass() {
        return Optional.empty();
    }
}
