package sudoku.cells.lesson;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;

/**
 * All of a lesson that grading needs.
 *
 * @param givenCells the cells of code that are no part of an exercise
 */
public record Lesson(List<String> givenCells, List<LessonExercise> exercises) implements Serializable {
    /** The lesson of an assignment that is not one. */
    public static final Lesson NONE = new Lesson(List.of(), List.of());

    public Lesson {
        givenCells = List.copyOf(givenCells);
        exercises = List.copyOf(exercises);
    }

    /** Whether there is anything to grade. */
    public boolean hasExercises() {
        return !exercises.isEmpty();
    }

    /** The checks of all exercises, in order. */
    public List<LessonCheck> checks() {
        return exercises.stream().flatMap(exercise -> exercise.checks().stream()).toList();
    }

    /** The exercise whose visible check this code is, white space aside. */
    public Optional<LessonExercise> checkedBy(String code) {
        return exercises.stream().filter(each -> JavaText.withoutWhitespace(each.check())
                .equals(JavaText.withoutWhitespace(code)))
                .findFirst();
    }

    /** Whether a declaration is in the lesson's given code or in a check, comments and white space aside. */
    public boolean gives(String declaration) {
        String wanted = JavaText.withoutWhitespace(JavaText.withoutComments(declaration));
        return Stream.concat(givenCells.stream(), checks().stream().map(LessonCheck::code))
                .anyMatch(cell -> JavaText.withoutWhitespace(JavaText.withoutComments(cell)).contains(wanted));
    }

    /** Whether code seems to be a copy of this lesson: it declares at least half of what the exercises ask for. */
    public boolean isSeenIn(String code) {
        return hasExercises()
                && 2 * exercises.stream().filter(each -> Declared.isAnywhereIn(code, each.name())).count()
                        >= exercises.size();
    }
}
