package sudoku.fast;

/**
 * What {@link Explorer} needs of a board. Digits are in reading order, with 0 for an empty cell.
 *
 * @param <P> the class itself
 */
interface Position<P> {
    /** Starts afresh from these givens, which may clash. */
    void load(byte[] givens);

    /** Deduces all that it can. False means a contradiction. */
    boolean deduce();

    /** After deducing: whether every cell is settled. */
    boolean isFull();

    /** After deducing: picks a candidate, makes the other position this one with it placed, and crosses it out here. */
    void branchInto(P guess);

    /** Writes out a full position. */
    void copyDigitsTo(byte[] digits);
}
