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

    /** Reads a puzzle from standard input, and prints the answer. Give it the argument "draw" for a drawing too. */
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int[][] numbers = new int[input.nextInt()][input.nextInt()];
        for (int[] row : numbers) {
            for (int column = 0; column < row.length; column++) {
                String word = input.next();
                row[column] = word.equals("-") ? 0 : Integer.parseInt(word);
            }
        }
        String[][] labels = solve(numbers);
        for (String[] row : labels) {
            System.out.println(String.join(" ", row));
        }
        if (arguments.length > 0) {
            System.out.print(drawing(numbers, labels));
        }
    }

    /** The puzzle, with a wall between any two cells whose labels differ, and a ? where a cell has no label yet. */
    static String drawing(int[][] numbers, String[][] labels) {
        StringBuilder drawing = new StringBuilder();
        for (int row = 0; row < numbers.length; row++) {
            StringBuilder walls = new StringBuilder();
            StringBuilder cells = new StringBuilder();
            for (int column = 0; column < numbers[row].length; column++) {
                String label = labelAt(labels, row, column);
                String number = numbers[row][column] == 0 ? "" : String.valueOf(numbers[row][column]);
                walls.append(label.equals(labelAt(labels, row - 1, column)) ? "+   " : "+---");
                cells.append(label.equals(labelAt(labels, row, column - 1)) ? " " : "|");
                cells.append(String.format("%2s%s", number, label.equals("-") ? "?" : " "));
            }
            drawing.append(walls).append("+\n").append(cells).append("|\n");
        }
        return drawing + "+---".repeat(numbers[0].length) + "+\n";
    }

    private static String labelAt(String[][] labels, int row, int column) {
        boolean isInside = row >= 0 && row < labels.length && column >= 0 && column < labels[row].length;
        return isInside ? String.valueOf(labels[row][column]) : "";
    }
}
