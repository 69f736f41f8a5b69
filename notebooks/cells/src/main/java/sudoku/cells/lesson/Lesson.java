package sudoku.cells.lesson;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        List<LessonCheck> checks = new ArrayList<>();
        for (LessonExercise exercise : exercises) {
            checks.addAll(exercise.checks());
        }
        return checks;
    }

    /** The exercise whose visible check this code is, white space aside. */
    public Optional<LessonExercise> checkedBy(String code) {
        String wanted = JavaText.withoutWhitespace(code);
        return exercises.stream().filter(each -> JavaText.withoutWhitespace(each.check()).equals(wanted)).findFirst();
    }

    /** Whether a declaration is in the lesson's given code or in a check, comments and white space aside. */
    public boolean gives(String declaration) {
        String wanted = JavaText.withoutCommentsOrWhitespace(declaration);
        List<String> cells = new ArrayList<>(givenCells);
        cells.addAll(checks().stream().map(LessonCheck::code).toList());
        return cells.stream().anyMatch(cell -> JavaText.withoutCommentsOrWhitespace(cell).contains(wanted));
    }

    /** Whether code seems to be a copy of this lesson: it declares at least half of what the exercises ask for. */
    public boolean isSeenIn(String code) {
        long declared = exercises.stream().filter(each -> Declared.isAnywhereIn(code, each.name())).count();
        return hasExercises() && 2 * declared >= exercises.size();
    }
}
