package sudoku.fast;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/**
 * Lists of literals, of each of which one must hold. A clause can force nothing while two of its literals have not
 * failed. So it watches just its first two, and is looked at only when one of those fails.
 */
final class Clauses {
    private final Trail trail;
    private final Watchers[] watchers;

    /** The clauses that watch one literal. Beside each is another of its literals: if that holds, it is passed over. */
    private static final class Watchers {
        private int[][] clauses = new int[4][];
        private int[] others = new int[4];
        private int size;

        void add(int[] clause, int other) {
            if (size == clauses.length) {
                clauses = Arrays.copyOf(clauses, 2 * size);
                others = Arrays.copyOf(others, 2 * size);
            }
            clauses[size] = clause;
            others[size++] = other;
        }

        void removeAt(int index) {
            clauses[index] = clauses[--size];
            others[index] = others[size];
        }
    }

    Clauses(Trail trail, int candidates) {
        this.trail = trail;
        watchers = new Watchers[2 * candidates];
        Arrays.setAll(watchers, literal -> new Watchers());
    }

    /** Adds a clause of two literals or more. Its first two must be the last to have failed, if they have. */
    void add(int[] clause) {
        watchers[clause[0]].add(clause, clause[1]);
        watchers[clause[1]].add(clause, clause[0]);
    }

    void removeAll(Set<int[]> unwanted) {
        for (Watchers list : watchers) {
            for (int index = list.size - 1; index >= 0; index--) {
                if (unwanted.contains(list.clauses[index])) {
                    list.removeAt(index);
                }
            }
        }
    }

    /** Adds to the trail whatever the failure of this literal forces, or finds a clause in which all have failed. */
    Optional<int[]> afterFailureOf(int failed) {
        Watchers list = watchers[failed];
        for (int index = list.size - 1; index >= 0; index--) {
            if (trail.holds(list.others[index])) {
                continue;
            }
            int[] clause = list.clauses[index];
            // One of the first two is the failed literal, so this leaves the other.
            int other = clause[0] ^ clause[1] ^ failed;
            list.others[index] = other;
            if (trail.holds(other)) {
                continue;
            }
            if (watchAnother(clause, failed, other)) {
                list.removeAt(index);
            } else if (trail.fails(other)) {
                return Optional.of(clause);
            } else {
                trail.add(other, clause);
            }
        }
        return Optional.empty();
    }

    private boolean watchAnother(int[] clause, int failed, int other) {
        for (int index = 2; index < clause.length; index++) {
            int literal = clause[index];
            if (!trail.fails(literal)) {
                clause[0] = other;
                clause[1] = literal;
                clause[index] = failed;
                watchers[literal].add(clause, other);
                return true;
            }
        }
        return false;
    }
}
