package sudoku.grader.kinds.sudoku;

/** Whether a right answer was worked out, or known beforehand. */
public enum Recall {
    /** Nothing speaks against it. */
    NONE,
    /** It came at once, yet every copy of the puzzle took too long. */
    SUSPECTED,
    /** The program fails on copies of the puzzle that are just as easy. */
    BY_HEART,
    /** The counter gives the same answer for a board that has another. */
    SAME_FOR_ANY_BOARD
}
