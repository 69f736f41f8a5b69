package sudoku.grader.program;

import java.util.List;

/** Why a submission cannot be run. */
public record Rejection(Cause cause, Remark remark, List<Caveat> caveats) implements Compilation {
    /** The kinds of reason. */
    public enum Cause {
        COMPILE_ERROR,
        /** It may be good Java, but needs a library or a version of Java that the course does not have. */
        UNSUPPORTED,
        /** The compiler ran out of time or memory on it, or failed. */
        BEYOND_THE_COMPILER,
        /** It has a class with the full name of one of ours. */
        NAME_CLASH,
        /** A notebook's cell throws before it comes to code that the solver needs. */
        CELL_THROWS,
        NO_SOLVER
    }

    public Rejection {
        caveats = List.copyOf(caveats);
    }

    /** A rejection with no caveat. */
    public Rejection(Cause cause, Remark remark) {
        this(cause, remark, List.of());
    }

    @Override
    public Rejection with(List<Caveat> more) {
        return new Rejection(cause, remark, Caveat.joined(caveats, more));
    }
}
