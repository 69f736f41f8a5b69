package sudoku.cli.handout;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import sudoku.cells.lesson.LessonFile;
import sudoku.grader.assignment.Assignment;

/**
 * What an instructor hands out.
 *
 * @param lessons in the order of the course
 */
public record Release(List<LessonFile> lessons, Answers answers, List<Assignment> assignments) {
    /** Which lessons go out with their answers. */
    public enum Answers {
        ALL,
        /** All but the last, which is the week's own. */
        EARLIER,
        NONE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Release {
        lessons = List.copyOf(lessons);
        assignments = List.copyOf(assignments);
    }

    /** Whether this lesson goes out with its answers. */
    public boolean hasAnswersOf(LessonFile lesson) {
        return answers == Answers.ALL || answers == Answers.EARLIER && lessons.indexOf(lesson) < lessons.size() - 1;
    }

    /** What it holds, as part of a sentence. */
    public String inWords() {
        List<String> stripped = lessons.stream().filter(lesson -> lesson.lesson().hasExercises())
                .filter(lesson -> !hasAnswersOf(lesson)).map(LessonFile::name).toList();
        return "these lessons: " + lessons.stream().map(LessonFile::name).collect(Collectors.joining(", "))
                + (answers == Answers.NONE ? " (without answers; --answers puts them in)"
                        : stripped.isEmpty() ? " (with their answers)"
                        : " (with answers, but for " + String.join(", ", stripped) + ")")
                + "; and these assignments: " + (assignments.isEmpty() ? "none"
                        : assignments.stream().map(Assignment::name).collect(Collectors.joining(", ")));
    }
}
