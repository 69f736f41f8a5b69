package sudoku.grader.compile;

/** What came of compiling a submission: a {@link Program} to run, or a {@link Rejection}. */
public sealed interface Compilation permits Program, Rejection { }
