package sudoku.grader.program;

import java.io.Serializable;
import java.util.Set;

/**
 * A statement of a notebook, or the initialiser of one of its variables.
 *
 * @param className the class that JShell made of it
 * @param offset where its snippet starts in the notebook's text
 * @param line where its code does
 * @param variables the static fields that it may read or change
 * @param guardsCode whether code that the solver needs comes after it in its cell, and is skipped if it throws
 * @param runsTheSolver whether it uses the solver's class
 */
public record Statement(String className, int offset, int line, Set<String> variables, Role role, boolean guardsCode,
        boolean runsTheSolver) implements Serializable {
    /** Why it is run. */
    public enum Role {
        /** It may change something that the solver reads. */
        SET_UP,
        /** It only tries the solver out, but before some of the set-up. */
        TRIAL,
        /** It only matters for whether a statement throws. */
        OTHER
    }

    public Statement {
        variables = Set.copyOf(variables);
    }

    /** This statement, after its class has been given this binary name. */
    public Statement withClass(String newName) {
        return new Statement(newName, offset, line, variables, role, guardsCode, runsTheSolver);
    }
}
