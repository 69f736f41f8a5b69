package sudoku.grader.program;

import java.io.Serializable;
import java.util.List;

/**
 * What the compiler must know of the kit's library, which any student's program may build on.
 *
 * @param rules lines of the allow-list, on which of its parts a program may use
 * @param standIns the class whose methods take the place of a notebook's functions
 * @param immutableTypes the full names of its types whose objects never change
 */
public record Library(String rules, Class<?> standIns, List<String> immutableTypes) implements Serializable {
    public Library {
        immutableTypes = List.copyOf(immutableTypes);
    }
}
