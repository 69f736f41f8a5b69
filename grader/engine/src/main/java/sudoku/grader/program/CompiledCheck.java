package sudoku.grader.program;

import java.io.Serializable;
import java.util.List;
import sudoku.cells.lesson.LessonCheck;

/**
 * A lesson's check, compiled against a student's notebook.
 *
 * @param statements the classes of its statements, the last of which gives its result; none if it does not compile
 * @param trouble what, if anything, is wrong with the exercise's cell or keeps the check from calling it
 * @param ownError what the compiler says of the check itself, for its author; empty if the trouble lies elsewhere
 * @param buildsOn the earlier exercises whose code the student's answer uses
 * @param takenOver the names in the check that the student has given a meaning of their own
 * @param restored a remark on each piece of the lesson's code that the check reaches, and that was put back in place
 *     of the student's changed version
 */
public record CompiledCheck(LessonCheck check, List<String> statements, List<Remark> trouble, String ownError,
        List<String> buildsOn, List<String> takenOver, List<Remark> restored) implements Serializable {
}
