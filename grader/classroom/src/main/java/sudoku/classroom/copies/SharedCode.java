package sudoku.classroom.copies;

import java.util.List;
import java.util.stream.Stream;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.lesson.LessonCopies;
import sudoku.grader.lesson.LessonFile;
import sudoku.grader.submission.SourceFile;

/** The code that every student has been given, and that is therefore no sign of copying. */
public final class SharedCode {
    private SharedCode() {
    }

    /** The assignment's starter and provided classes, and each lesson with its answers. */
    public static List<SourceFile> of(Assignment assignment) {
        Stream<LessonFile> lessons = Stream.concat(assignment.lessonFile().stream(), Kit.current().lessons().stream()
                .map(LessonFile::read).filter(lesson -> !lesson.name().equals(assignment.name())));
        return Stream.of(assignment.starterFiles().stream(), assignment.javaFilesIn(assignment.provided()).stream(),
                lessons.filter(lesson -> lesson.lesson().hasExercises()).flatMap(lesson -> new LessonCopies(lesson)
                        .answered().asSubmission(lesson.name() + "-answered.ipynb").sources().stream()))
                .flatMap(sources -> sources).toList();
    }
}
