package sudoku.cells.lesson;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.cells.code.Declared;

/**
 * One exercise of a lesson, as the code of its cells.
 *
 * @param name that of the method, class or variable which it asks for
 * @param answer empty in a copy that has none
 */
public record LessonExercise(String name, double points, String stub, String answer, String check,
        List<String> hiddenChecks) implements Serializable {
    public LessonExercise {
        hiddenChecks = List.copyOf(hiddenChecks);
    }

    /** The names that are the student's to declare. */
    public Set<String> ownNames() {
        return Declared.namesIn(stub + ";\n" + answer);
    }

    /** Its visible check, and then any hidden ones. */
    public List<LessonCheck> checks() {
        return Stream.concat(Stream.of(new LessonCheck(name + ".visible check", name, false, check)),
                IntStream.range(0, hiddenChecks.size()).mapToObj(index ->
                        new LessonCheck(name + ".hidden check " + (index + 1), name, true, hiddenChecks.get(index))))
                .toList();
    }
}
