package sudoku.grader.pipeline;

import sudoku.grader.assignment.ProblemSet;

/** How much of a run counts towards a grade, and is told in its feedback. */
public enum Shown {
    /** What a student's own check would have found. */
    PUBLIC_PART,
    /** The hidden puzzles and tests too, but not their cases. */
    WHOLE,
    /** Even the cases that a lesson's hidden checks try. This is for its author. */
    HIDDEN_CASES_TOO;

    /** All that this problem set has. */
    public static Shown allOf(ProblemSet problemSet) {
        return problemSet.complete() ? WHOLE : PUBLIC_PART;
    }

    boolean includesHidden() {
        return this != PUBLIC_PART;
    }
}
