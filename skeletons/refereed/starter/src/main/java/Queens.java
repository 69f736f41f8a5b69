import java.util.Arrays;
import java.util.Scanner;

/** Your program. */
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
        // Give each row that has no queen a column here.
        for (int column : columns) {
            String[] row = new String[columns.length];
            Arrays.setAll(row, each -> each == column ? "Q" : ".");
            System.out.println(String.join(" ", row));
        }
    }
}
