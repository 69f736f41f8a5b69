package sudoku.grader.compile;

import java.io.Serializable;
import java.util.List;
import java.util.Set;
import sudoku.Idea;

/**
 * What the grader calls in a submission.
 *
 * @param solver the binary name of the class to run
 * @param counter that of the class that counts solutions; empty if there is none
 * @param claim the ideas in the solver's {@code @Uses}
 * @param description what the student knows it as, such as "the class MySolver, in cell 2"
 * @param empty whether its {@code solve} has no code
 * @param rivals other solver classes that the student may have meant, the likeliest first
 */
public record EntryPoint(String solver, String counter, Set<Idea> claim, String description, boolean empty,
        List<String> rivals) implements Serializable {
    public EntryPoint {
        claim = Set.copyOf(claim);
        rivals = List.copyOf(rivals);
    }

    EntryPoint describedAs(String words) {
        return new EntryPoint(solver, counter, claim, words, empty, rivals);
    }
}
