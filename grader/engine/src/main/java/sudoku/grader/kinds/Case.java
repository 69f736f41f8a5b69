package sudoku.grader.kinds;

/** One puzzle, as its {@link AssignmentKind} made it. Its {@code toString} has all that judging it depends on. */
public interface Case {
    /** The puzzle as a program gets it. */
    String text();

    /** The puzzle under this name, in the instructor's list of the hidden ones. */
    String listedAs(String name);

    /** The sentence that a student reads in place of what happened on this puzzle, if it is hidden. */
    String hiddenNotice();

    /** Whether it earns points by its answer's cost. Its limit of time is then only a safeguard. */
    default boolean hasTargets() {
        return false;
    }

    /** Whether it asks for more than solving, such as counting. A mistake in solving mostly shows here too. */
    default boolean buildsOnSolving() {
        return false;
    }
}
