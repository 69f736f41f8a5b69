import java.util.Arrays;

/** The pieces of path that have been laid. Only the ends of a piece matter: each knows the other. */
final class Strands {
    private final int[] numbers;
    private final int[] otherEnd;
    /** Cells and what their other ends were, so that joins can be taken back. */
    private final int[] trail;
    private int trailSize;

    Strands(int[] numbers) {
        this.numbers = numbers;
        otherEnd = new int[numbers.length];
        Arrays.setAll(otherEnd, cell -> cell);
        trail = new int[4 * numbers.length];
    }

    /** Joins the pieces that end at two cells, unless that would close a loop or link two different numbers. */
    boolean join(int one, int other) {
        int first = otherEnd[one];
        int last = otherEnd[other];
        if (first == other || numbers[first] != numbers[last] && numbers[first] != 0 && numbers[last] != 0) {
            return false;
        }
        change(first, last);
        change(last, first);
        return true;
    }

    /** A point to which {@link #takeBackTo} can return. */
    int now() {
        return trailSize;
    }

    void takeBackTo(int then) {
        while (trailSize > then) {
            trailSize -= 2;
            otherEnd[trail[trailSize]] = trail[trailSize + 1];
        }
    }

    private void change(int cell, int end) {
        trail[trailSize++] = cell;
        trail[trailSize++] = otherEnd[cell];
        otherEnd[cell] = end;
    }
}
