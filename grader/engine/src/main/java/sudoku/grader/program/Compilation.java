package sudoku.grader.program;

import java.io.Serializable;
import java.util.List;

/** What came of compiling a submission: a {@link Program} to run, or a {@link Rejection}. */
public sealed interface Compilation extends Serializable permits Program, Rejection {
    /** What may explain any points that it loses. */
    List<Caveat> caveats();

    /** This compilation, with more caveats. */
    Compilation with(List<Caveat> more);
}
