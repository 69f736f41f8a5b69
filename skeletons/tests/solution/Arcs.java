import java.util.Set;

/** The steps of arc consistency. */
public final class Arcs {
    private Arcs() {
    }

    /** Whether the constraint allows the value with at least one of the others. */
    public static boolean hasSupport(int value, Set<Integer> others, Constraint constraint) {
        return others.stream().anyMatch(other -> constraint.allows(value, other));
    }

    /** Removes each value that has no support among the others, and says whether it removed any. */
    public static boolean revise(Set<Integer> values, Set<Integer> others, Constraint constraint) {
        return values.removeIf(value -> !hasSupport(value, others, constraint));
    }
}
