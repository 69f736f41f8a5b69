package csp;

/**
 * Something that needs a value: a region, a queen, a cell. {@link Problem#variable(String, java.util.List)} makes one.
 */
public final class Variable {
    private final Problem<?> problem;
    private final int index;
    private final String name;

    Variable(Problem<?> problem, int index, String name) {
        this.problem = problem;
        this.index = index;
        this.name = name;
    }

    /** Its place among the variables of its problem, from 0. */
    public int index() {
        return index;
    }

    /** Its name, which no other variable of its problem has. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    /** The same in every run, so that an algorithm which keeps variables in a {@code HashSet} does the same work. */
    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Its index, which means nothing in any other problem. */
    int indexIn(Problem<?> expected) {
        if (problem != expected) {
            throw new IllegalArgumentException("The variable " + name + " belongs to another problem.");
        }
        return index;
    }
}
