package sudoku.fast;

import java.util.function.IntConsumer;

/**
 * What a learning search has assumed and deduced, in order. A literal is {@code 2 * candidate} for "it is placed", and
 * one more than that for "it is crossed out". So {@code literal ^ 1} is its opposite.
 */
final class Trail {
    private final boolean[] holds;
    private final int[] literals;
    private final int[] levels;
    private final int[][] reasons;
    private final int[] levelStarts;
    private int size;
    private int level;

    Trail(int candidates) {
        holds = new boolean[2 * candidates];
        literals = new int[candidates];
        levels = new int[candidates];
        reasons = new int[candidates][];
        levelStarts = new int[candidates + 1];
    }

    static int placed(int candidate) {
        return 2 * candidate;
    }

    static int crossedOut(int candidate) {
        return 2 * candidate + 1;
    }

    static int candidateOf(int literal) {
        return literal >> 1;
    }

    boolean holds(int literal) {
        return holds[literal];
    }

    boolean fails(int literal) {
        return holds[literal ^ 1];
    }

    boolean isOpen(int candidate) {
        return !holds[placed(candidate)] && !holds[crossedOut(candidate)];
    }

    int size() {
        return size;
    }

    int at(int index) {
        return literals[index];
    }

    /** How many guesses stand. */
    int level() {
        return level;
    }

    /** How many guesses stood when the literal's candidate was settled. */
    int levelOf(int literal) {
        return levels[candidateOf(literal)];
    }

    /** The literals whose failure settled this one's candidate, and perhaps itself. A guess has none. */
    int[] reasonFor(int literal) {
        return reasons[candidateOf(literal)];
    }

    void guess(int literal) {
        levelStarts[level++] = size;
        add(literal, new int[0]);
    }

    void add(int literal, int[] reason) {
        holds[literal] = true;
        levels[candidateOf(literal)] = level;
        reasons[candidateOf(literal)] = reason;
        literals[size++] = literal;
    }

    /** Takes back all that came after so many guesses, and passes each literal on. */
    void backTo(int guesses, IntConsumer onUndo) {
        if (guesses < level) {
            while (size > levelStarts[guesses]) {
                holds[literals[--size]] = false;
                onUndo.accept(literals[size]);
            }
            level = guesses;
        }
    }
}
