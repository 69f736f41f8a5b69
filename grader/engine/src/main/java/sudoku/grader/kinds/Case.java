package sudoku.grader.kinds;

/** One puzzle, as its {@link AssignmentKind} made it. Its {@code toString} has all that judging it depends on. */
public interface Case {
    /** The puzzle as a program gets it. */
    String text();

    /** The puzzle under this name, in the instructor's list of the hidden ones. */
    String listedAs(String name);

    /** What a student reads in place of any account of it, if it is hidden. */
    String hiddenNotice();

    /** Whether it asks for more than solving, so that a mistake in solving mostly shows here too. */
    default boolean buildsOnSolving() {
        return false;
    }
}
