package sudoku.grader.kinds.sudoku.method;

/** Whether a program knew a right answer beforehand, and did not work it out. */
public enum ByHeart {
    /** Nothing suggests that it did. */
    NO,
    /** The answer came at once, yet every copy of the puzzle took too long. */
    PERHAPS,
    /** The program fails on copies of the puzzle that are just as easy. */
    YES,
    /** The counter gives the same answer for a board that has another count. */
    SAME_COUNT_FOR_ANY_BOARD
}
