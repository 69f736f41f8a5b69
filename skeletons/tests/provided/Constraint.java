/** Says which pairs of values two variables may take. */
@FunctionalInterface
public interface Constraint {
    /** Whether the first variable may have this value while the second has the other. */
    boolean allows(int value, int other);
}
