package sudoku.classroom.copies;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
        List<SourceFile> shared = new ArrayList<>(assignment.source().starterFiles());
        shared.addAll(assignment.source().providedFiles());
        for (LessonFile lesson : lessonsFor(assignment)) {
            if (lesson.lesson().hasExercises()) {
                String name = lesson.name() + "-answered.ipynb";
                shared.addAll(new LessonCopies(lesson).answered().sourceFiles(name));
            }
        }
        return shared;
    }

    /** The kit's lessons. If the assignment is itself a lesson, it takes the place of the kit's one of that name. */
    private static List<LessonFile> lessonsFor(Assignment assignment) {
        List<LessonFile> lessons = new ArrayList<>();
        assignment.lessonFile().ifPresent(lessons::add);
        for (Path file : Kit.current().lessons()) {
            LessonFile lesson = LessonFile.read(file);
            if (!lesson.name().equals(assignment.name())) {
                lessons.add(lesson);
            }
        }
        return lessons;
    }
}
