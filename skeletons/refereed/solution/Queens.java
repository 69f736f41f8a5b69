import java.util.Arrays;
import java.util.Scanner;

/** Backtracks, a row at a time. */
public final class Queens {
    private static final int NONE = -1;

    private Queens() {
    }

    /** Reads a board from standard input, and prints the answer. */
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        // The column of each row's queen.
        int[] columns = new int[input.nextInt()];
        Arrays.fill(columns, NONE);
        for (int cell = 0; cell < columns.length * columns.length; cell++) {
            if (input.next().equals("Q")) {
                columns[cell / columns.length] = cell % columns.length;
            }
        }
        fill(columns, 0);
        for (int column : columns) {
            String[] row = new String[columns.length];
            Arrays.setAll(row, each -> each == column ? "Q" : ".");
            System.out.println(String.join(" ", row));
        }
    }

    private static boolean fill(int[] columns, int row) {
        if (row == columns.length) {
            return true;
        } else if (columns[row] != NONE) {
            return fill(columns, row + 1);
        }
        for (int column = 0; column < columns.length; column++) {
            if (isSafe(columns, row, column)) {
                columns[row] = column;
                if (fill(columns, row + 1)) {
                    return true;
                }
                columns[row] = NONE;
            }
        }
        return false;
    }

    private static boolean isSafe(int[] columns, int row, int column) {
        for (int other = 0; other < columns.length; other++) {
            int apart = Math.abs(columns[other] - column);
            if (columns[other] != NONE && (apart == 0 || apart == Math.abs(other - row))) {
                return false;
            }
        }
        return true;
    }
}
