package sudoku.classroom.copies;

import java.util.List;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.cells.lesson.LessonCopies;
import sudoku.cells.lesson.LessonFile;
import sudoku.common.Kit;
import sudoku.grader.assignment.Assignment;

/** The code that every student has been given, and that is therefore no sign of copying. */
public final class SharedCode {
    private SharedCode() {
    }

    /** The assignment's starter and provided classes, and each lesson with its answers. */
    public static List<SourceFile> of(Assignment assignment) {
        Stream<LessonFile> lessons = Stream.concat(assignment.lessonFile().stream(), Kit.current().lessons().stream()
                .map(LessonFile::read).filter(lesson -> !lesson.name().equals(assignment.name())));
        return Stream.of(assignment.source().starterFiles().stream(), assignment.source().providedFiles().stream(),
                lessons.filter(lesson -> lesson.lesson().hasExercises()).flatMap(lesson -> new LessonCopies(lesson)
                        .answered().sourceFiles(lesson.name() + "-answered.ipynb")
                        .stream()))
                .flatMap(sources -> sources).toList();
    }
}
