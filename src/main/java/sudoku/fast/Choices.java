package sudoku.fast;

import java.util.Arrays;

/**
 * A puzzle as choices: each cell must choose one of its digits, and each unit one place for each digit. A candidate is
 * a digit in a cell, and so is in four choices. Only those that singles have not crossed out get a number.
 */
final class Choices {
    private static final int CHOICES_OF_A_CANDIDATE = 4;

    private final int size;
    /** For each candidate, its cell times the size, plus its digit less one. */
    private final int[] codes;
    private final int[][] choices;

    /** Takes each cell's digits, as bits from the lowest. */
    Choices(int[] masks) {
        size = (int) Math.sqrt(masks.length);
        int[] all = new int[masks.length * size];
        int count = 0;
        for (int code = 0; code < all.length; code++) {
            if ((masks[code / size] >> code % size & 1) != 0) {
                all[count++] = code;
            }
        }
        codes = Arrays.copyOf(all, count);
        choices = new int[CHOICES_OF_A_CANDIDATE * masks.length][0];
        for (int candidate = 0; candidate < count; candidate++) {
            for (int choice : choicesOf(candidate)) {
                choices[choice] = Arrays.copyOf(choices[choice], choices[choice].length + 1);
                choices[choice][choices[choice].length - 1] = candidate;
            }
        }
    }

    int candidates() {
        return codes.length;
    }

    /** The candidates of each choice. */
    int[][] all() {
        return choices;
    }

    /** The candidates that placing this one crosses out. */
    int[] rivalsOf(int candidate) {
        return Arrays.stream(choicesOf(candidate)).flatMap(choice -> Arrays.stream(choices[choice]))
                .filter(other -> other != candidate).distinct().toArray();
    }

    /** Writes a candidate's digit into its cell. */
    void write(int candidate, byte[] digits) {
        digits[codes[candidate] / size] = (byte) (codes[candidate] % size + 1);
    }

    private int[] choicesOf(int candidate) {
        int cell = codes[candidate] / size;
        int digit = codes[candidate] % size;
        int boxSize = (int) Math.sqrt(size);
        int row = cell / size;
        int column = cell % size;
        int box = row / boxSize * boxSize + column / boxSize;
        return new int[] {cell, (size + row) * size + digit, (2 * size + column) * size + digit,
            (3 * size + box) * size + digit};
    }
}
