package sudoku;

/** The ideas from which the methods of the 1994 report are put together. */
public enum Idea {
    /** Fill every empty cell, then test the rules. The report also uses this word for {@link #SEARCH}. */
    GENERATE_AND_TEST,
    /** For a digit that a box lacks, find the cells that rows and columns allow; one such cell settles it. */
    BOX_SCAN,
    /** Each cell keeps its candidates; one left settles it. */
    CELL_DOMAINS,
    /** Each unit keeps the digits it lacks; a cell's candidates are those that all three of its units lack. */
    UNIT_DOMAINS,
    /** Work out candidates only when stuck, and only for some cells. */
    PARTIAL_DOMAINS,
    /** A candidate that occurs once in a unit is settled there. */
    HIDDEN_SINGLES,
    /** When stuck, assume a digit, go on, and retract it on a contradiction. */
    SEARCH
}
