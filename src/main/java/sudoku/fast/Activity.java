package sudoku.fast;

import java.util.Arrays;

/** Candidates in a heap, with the one on top that has had most to do with recent contradictions. */
final class Activity {
    private static final double FADE = 0.95;
    private static final double LARGEST = 1e100;

    private final double[] scores;
    private final int[] heap;
    /** Where each candidate is in the heap, or -1. */
    private final int[] places;
    private int size;
    private double step = 1;

    Activity(int candidates) {
        scores = new double[candidates];
        heap = new int[candidates];
        places = new int[candidates];
        Arrays.fill(places, -1);
        for (int candidate = 0; candidate < candidates; candidate++) {
            offer(candidate);
        }
    }

    void offer(int candidate) {
        if (places[candidate] < 0) {
            rise(candidate, size++);
        }
    }

    int take() {
        int top = heap[0];
        int last = heap[--size];
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            int larger = child + 1 < size && scores[heap[child + 1]] > scores[heap[child]] ? child + 1 : child;
            if (scores[heap[larger]] <= scores[last]) {
                break;
            }
            put(heap[larger], place);
            place = larger;
        }
        put(last, place);
        places[top] = -1;
        return top;
    }

    void bump(int candidate) {
        scores[candidate] += step;
        if (places[candidate] >= 0) {
            rise(candidate, places[candidate]);
        }
    }

    /** Making later bumps larger comes to the same as shrinking every score, and takes no time. */
    void fade() {
        step /= FADE;
        if (step > LARGEST) {
            Arrays.setAll(scores, candidate -> scores[candidate] / LARGEST);
            step /= LARGEST;
        }
    }

    private void rise(int candidate, int from) {
        int place = from;
        while (place > 0 && scores[heap[(place - 1) / 2]] < scores[candidate]) {
            put(heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        put(candidate, place);
    }

    private void put(int candidate, int place) {
        heap[place] = candidate;
        places[candidate] = place;
    }
}
