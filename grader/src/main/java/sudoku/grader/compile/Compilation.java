package sudoku.grader.compile;

import java.io.Serializable;

/** What came of compiling a submission: a {@link Program} to run, or a {@link Rejection}. */
public sealed interface Compilation extends Serializable permits Program, Rejection { }
