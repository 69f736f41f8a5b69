import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;

/** Your program. */
public final class Numberlink {
    private Numberlink() {
    }

    /** Takes the grid, with 0 for an empty cell. Gives the steps of each number's path, such as "DDR". */
    static Map<Integer, String> solve(int[][] numbers) {
        Map<Integer, String> paths = new TreeMap<>();
        // Find the paths here. Each starts at the first of its number's two cells, in reading order.
        return paths;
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
        solve(numbers).forEach((number, steps) -> System.out.println(number + " " + steps));
    }
}
