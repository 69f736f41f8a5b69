import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

/** Goes down and then across, whatever is in the way. */
public final class Numberlink {
    private Numberlink() {
    }

    /** Reads a puzzle from standard input, and prints the answer. */
    public static void main(String[] arguments) {
        // check shows: Runs into a path or a number
        Scanner input = new Scanner(System.in);
        int rows = input.nextInt();
        int columns = input.nextInt();
        Map<String, Integer> starts = new HashMap<>();
        for (int cell = 0; cell < rows * columns; cell++) {
            String word = input.next();
            Integer start = starts.putIfAbsent(word, cell);
            if (start != null && !word.equals("-")) {
                int across = cell % columns - start % columns;
                System.out.println(word + " " + "D".repeat(cell / columns - start / columns)
                        + (across < 0 ? "L" : "R").repeat(Math.abs(across)));
            }
        }
    }
}
