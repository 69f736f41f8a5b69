package sudoku.grader.program;

import java.io.Serializable;
import java.util.List;

/**
 * What the grader calls in a submission.
 *
 * @param solver the binary name of the class to run
 * @param companion that of the class that implements the contract's second interface; empty if there is none
 * @param claim the constants in the solver's annotation that names its method
 * @param name the student's name for it, which in a notebook may be a variable's or a method's
 * @param description the same in words, such as "the class MySolver, in cell 2"
 * @param empty whether the method that is called has no code
 * @param rivals the names of other solvers that the student may have meant, the likeliest first
 * @param idleStarter the starter's solver, if it is still there unchanged beside this one; otherwise empty
 */
public record EntryPoint(String solver, String companion, List<String> claim, String name, String description,
        boolean empty, List<String> rivals, String idleStarter) implements Serializable {
    /** The entry point of a program which only tests call. */
    public static final EntryPoint NONE = new EntryPoint("", "", List.of(), "", "", false, List.of(), "");
    /** So many other solvers are tried, if the likeliest loses points. */
    public static final int MOST_RIVALS = 5;

    public EntryPoint {
        claim = List.copyOf(claim);
        rivals = List.copyOf(rivals);
    }

    /** This entry point, after its classes have been given these binary names. */
    public EntryPoint withClasses(String newSolver, String newCompanion) {
        return new EntryPoint(newSolver, newCompanion, claim, name, description, empty, rivals, idleStarter);
    }

    /** This entry point, under the name and the words by which a notebook's author knows it. */
    public EntryPoint knownAs(String otherName, String words, List<String> others) {
        return new EntryPoint(solver, companion, claim, otherName, words, empty, others, idleStarter);
    }
}
