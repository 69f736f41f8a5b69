package sudoku.cells.lesson;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;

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

    /** Whether its stub has this code, white space aside. */
    public boolean stubHas(String code) {
        return JavaText.withoutWhitespace(stub).contains(JavaText.withoutWhitespace(code));
    }

    /** Its visible check, and then any hidden ones. */
    public List<LessonCheck> checks() {
        List<LessonCheck> checks = new ArrayList<>();
        checks.add(new LessonCheck(name + ".visible check", name, false, check));
        for (int index = 0; index < hiddenChecks.size(); index++) {
            checks.add(new LessonCheck(name + ".hidden check " + (index + 1), name, true, hiddenChecks.get(index)));
        }
        return checks;
    }
}
