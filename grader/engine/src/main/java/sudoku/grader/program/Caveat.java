package sudoku.grader.program;

import java.io.Serializable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A way in which what was graded may differ from what its author saw or meant. It does not matter to work that earns
 * full marks. Otherwise, for most topics, the student is told of it and the instructor gets a flag.
 */
public record Caveat(Topic topic, Remark remark) implements Serializable {
    /** What it is about. */
    public enum Topic {
        /** A cell that would have changed the solver does not compile. */
        BROKEN_CELL,
        /** A statement that sets something up for the solver makes a forbidden call. */
        FORBIDDEN_SET_UP,
        /** A notebook is known to earn more without its last cells. */
        HARMFUL_CELL,
        /** A statement that sets something up for the solver could not be run to its end. */
        UNFINISHED_SET_UP,
        /** It would explain a solver that solves nothing, and no smaller loss. */
        LIKELY_CAUSE,
        /** A file is missing or does not compile. The student is always told, and the instructor need not be. */
        FILE_NOT_GRADED,
        OTHER
    }

    /** A caveat of no special topic. */
    public Caveat(Remark remark) {
        this(Topic.OTHER, remark);
    }

    /** The caveats of both lists, each once. */
    static List<Caveat> joined(List<Caveat> first, List<Caveat> second) {
        Set<Caveat> all = new LinkedHashSet<>(first);
        all.addAll(second);
        return List.copyOf(all);
    }
}
