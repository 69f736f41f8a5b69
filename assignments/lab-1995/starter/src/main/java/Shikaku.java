import java.util.Arrays;
import java.util.Scanner;

/** Your program. */
public final class Shikaku {
    private Shikaku() {
    }

    /** Takes the grid, with 0 for an empty cell. Gives each cell the label of its rectangle, or "-" for none yet. */
    static String[][] solve(int[][] numbers) {
        String[][] labels = new String[numbers.length][numbers[0].length];
        for (String[] row : labels) {
            Arrays.fill(row, "-");
        }
        // Choose a rectangle for each number here, and write a label of its own into its cells.
        return labels;
    }

    /** Reads a puzzle from standard input, and prints the answer. */
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int[][] numbers = new int[input.nextInt()][input.nextInt()];
        for (int[] row : numbers) {
            for (int column = 0; column < row.length; column++) {
                String word = input.next();
                row[column] = word.equals("-") ? 0 : Integer.parseInt(word);
            }
        }
        for (String[] row : solve(numbers)) {
            System.out.println(String.join(" ", row));
        }
    }
}
