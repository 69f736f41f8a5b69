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
 * @param name the student's name for it, which in a notebook may be a variable's or a method's
 * @param description the same in words, such as "the class MySolver, in cell 2"
 * @param empty whether its {@code solve} has no code
 * @param rivals the names of other solvers that the student may have meant, the likeliest first
 * @param idleStarter the starter's solver, if it is still there unchanged beside this one; otherwise empty
 */
public record EntryPoint(String solver, String counter, Set<Idea> claim, String name, String description,
        boolean empty, List<String> rivals, String idleStarter) implements Serializable {
    public EntryPoint {
        claim = Set.copyOf(claim);
        rivals = List.copyOf(rivals);
    }

    EntryPoint knownAs(String otherName, String words, List<String> others) {
        return new EntryPoint(solver, counter, claim, otherName, words, empty, others, idleStarter);
    }
}
