package sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import sudoku.DigitSet;

/**
 * Pigeons that each need a hole of their own. If n of them have only n holes between them they will fill those, so no
 * other pigeon can have one. Pigeons and holes are numbered from 1, and a {@link DigitSet} serves as a set of either.
 */
final class Pigeonholes {
    /** What it means on the board for a pigeon to take a hole. */
    @FunctionalInterface
    interface Meaning {
        Candidate of(int pigeon, int hole);
    }

    /**
     * Some pigeons, and as many holes.
     *
     * @param inside the ways in which those pigeons can take those holes
     * @param intruders the ways in which other pigeons could
     */
    record Crowd(DigitSet pigeons, DigitSet holes, List<Candidate> inside, List<Candidate> intruders) { }

    private final Meaning meaning;
    private final DigitSet[] holesOf;

    Pigeonholes(PencilMarks marks, Meaning meaning) {
        this.meaning = meaning;
        int size = marks.board().size();
        holesOf = new DigitSet[size + 1];
        for (int pigeon = 1; pigeon <= size; pigeon++) {
            holesOf[pigeon] = DigitSet.of();
            for (int hole = 1; hole <= size; hole++) {
                if (marks.has(meaning.of(pigeon, hole))) {
                    holesOf[pigeon] = holesOf[pigeon].with(hole);
                }
            }
        }
    }

    /** The crowds of this size that keep some other pigeon out. */
    List<Crowd> crowdsOf(int size) {
        List<Crowd> found = new ArrayList<>();
        gather(size, 1, DigitSet.of(), DigitSet.of(), found);
        return found;
    }

    /** Adds pigeons from {@code next} on, in every way that keeps their holes within the size. */
    private void gather(int size, int next, DigitSet pigeons, DigitSet holes, List<Crowd> found) {
        if (pigeons.size() < size) {
            for (int pigeon = next; pigeon < holesOf.length; pigeon++) {
                DigitSet together = holes.union(holesOf[pigeon]);
                if (!holesOf[pigeon].isEmpty() && together.size() <= size) {
                    gather(size, pigeon + 1, pigeons.with(pigeon), together, found);
                }
            }
            return;
        }
        List<Candidate> intruders = ways(DigitSet.upTo(holesOf.length - 1).minus(pigeons), holes);
        if (!intruders.isEmpty()) {
            found.add(new Crowd(pigeons, holes, ways(pigeons, holes), intruders));
        }
    }

    private List<Candidate> ways(DigitSet pigeons, DigitSet holes) {
        List<Candidate> ways = new ArrayList<>();
        for (int pigeon : pigeons) {
            for (int hole : holesOf[pigeon].intersect(holes)) {
                ways.add(meaning.of(pigeon, hole));
            }
        }
        return ways;
    }
}
