package sudoku.grader.score;

/** The order in which findings are told: causes before consequences, and what can be seen before the rest. */
enum Urgency {
    /** Nothing else counts until it is mended. */
    BLOCKS_THE_WORK,
    ON_A_COMPULSORY_PUZZLE,
    IN_SOLVING,
    /** A job such as counting builds on solving, so a mistake in solving mostly shows here too. */
    IN_WHAT_BUILDS_ON_SOLVING,
    IN_A_TEST,
    /** It shows that something is wrong, and not what. A failing test says more. */
    SYMPTOM,
    ON_HIDDEN_PUZZLES,
    /** Hidden tests, work, method and style. */
    OTHER
}
