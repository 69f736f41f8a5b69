package sudoku.nonogram.solvers;

import static sudoku.nonogram.solvers.Sketch.EMPTY;
import static sudoku.nonogram.solvers.Sketch.FILLED;

import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * Probing: assume a mark, propagate, and take it all back. If that met a contradiction, the cell has the other mark.
 * On the way it learns which cell is the best to guess at.
 */
final class Prober {
    private final Sketch sketch;
    /** For each mark and cell, the last lap on which it followed from a probe that met no contradiction. */
    private final int[][] clearedOn;
    private int lap;
    private int next;
    private int bestGuess;
    private long bestScore;

    /** A cell, and the only mark that it can have. */
    record Proof(int cell, int mark) { }

    Prober(Sketch sketch) {
        this.sketch = sketch;
        clearedOn = new int[EMPTY + 1][sketch.size()];
    }

    /** Marks all that probing proves, on a sketch that is propagated. Returns false if that can have no solution. */
    boolean settle() {
        for (Optional<Proof> proof = nextProof(); proof.isPresent(); proof = nextProof()) {
            if (!sketch.assume(proof.get().cell(), proof.get().mark())) {
                return false;
            }
        }
        return true;
    }

    /** Probes the unknown cells, for at most one lap from where it last stopped, and leaves the sketch as it was. */
    Optional<Proof> nextProof() {
        lap++;
        bestScore = -1;
        for (int tried = 0; tried < sketch.size(); tried++, next = (next + 1) % sketch.size()) {
            if (sketch.get(next) == 0) {
                int ifFilled = probe(next, FILLED);
                int ifEmpty = ifFilled < 0 ? 0 : probe(next, EMPTY);
                if (ifFilled < 0 || ifEmpty < 0) {
                    return Optional.of(new Proof(next, ifFilled < 0 ? EMPTY : FILLED));
                }
                long score = (ifFilled + 1L) * (ifEmpty + 1L);
                if (score > bestScore) {
                    bestScore = score;
                    bestGuess = next;
                }
            }
        }
        return Optional.empty();
    }

    /** After a lap with no proof: the cell at which both marks lead furthest. */
    int bestGuess() {
        return bestGuess;
    }

    /** How many cells the assumption marks, or -1 at a contradiction. */
    private int probe(int cell, int mark) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The search was interrupted.");
        }
        // What follows from a harmless assumption is harmless too.
        if (clearedOn[mark][cell] == lap) {
            return 0;
        }
        int before = sketch.marked();
        int gain = sketch.assume(cell, mark) ? sketch.marked() - before : -1;
        for (int place = before; place < before + gain; place++) {
            clearedOn[sketch.get(sketch.markedAt(place))][sketch.markedAt(place)] = lap;
        }
        sketch.takeBackTo(before);
        return gain;
    }
}
