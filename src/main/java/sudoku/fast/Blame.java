package sudoku.fast;

import java.util.Arrays;

/** Traces a contradiction back to a clause that would have prevented it. */
final class Blame {
    private static final int DEEPEST_TRACE = 30;

    private final Trail trail;
    private final Activity activity;
    /** For each candidate, the number of the last contradiction for which it was blamed; minus that if cleared. */
    private final int[] marks;
    private final int[] found;
    private int number;

    Blame(Trail trail, Activity activity, int candidates) {
        this.trail = trail;
        this.activity = activity;
        marks = new int[candidates];
        found = new int[candidates + 1];
    }

    /**
     * Replaces the latest of the failed literals by its reason, until just one is left that came after the last guess.
     * That one is first in the clause, and the latest of the rest is second.
     */
    int[] clauseFor(int[] contradiction) {
        number++;
        int size = 1;
        int sinceTheGuess = 0;
        int index = trail.size();
        int[] reason = contradiction;
        do {
            for (int literal : reason) {
                if (!isBlamed(literal) && trail.levelOf(literal) > 0) {
                    marks[Trail.candidateOf(literal)] = number;
                    activity.bump(Trail.candidateOf(literal));
                    if (trail.levelOf(literal) == trail.level()) {
                        sinceTheGuess++;
                    } else {
                        found[size++] = literal;
                    }
                }
            }
            do {
                index--;
            } while (!isBlamed(trail.at(index)));
            reason = trail.reasonFor(trail.at(index));
        } while (--sinceTheGuess > 0);
        found[0] = trail.at(index) ^ 1;
        return shortened(size);
    }

    /** Leaves out each literal whose failure follows from that of the others. */
    private int[] shortened(int size) {
        int kept = 1;
        for (int index = 1; index < size; index++) {
            int literal = found[index];
            if (!followsFromTheBlamed(literal, 0)) {
                boolean isLatest = kept > 1 && trail.levelOf(literal) > trail.levelOf(found[1]);
                found[kept++] = isLatest ? found[1] : literal;
                found[1] = isLatest ? literal : found[1];
            }
        }
        return Arrays.copyOf(found, kept);
    }

    private boolean followsFromTheBlamed(int literal, int depth) {
        int[] reason = trail.reasonFor(literal);
        if (reason.length == 0 || depth > DEEPEST_TRACE) {
            return false;
        }
        for (int cause : reason) {
            int candidate = Trail.candidateOf(cause);
            if (candidate != Trail.candidateOf(literal) && !isBlamed(cause) && trail.levelOf(cause) > 0) {
                boolean follows = marks[candidate] != -number && followsFromTheBlamed(cause, depth + 1);
                marks[candidate] = follows ? number : -number;
                if (!follows) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isBlamed(int literal) {
        return marks[Trail.candidateOf(literal)] == number;
    }
}
