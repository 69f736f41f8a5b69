import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Scanner;

/** Reads a puzzle, and prints the rectangles that the search chooses. A rectangle is the set of its cells' indices. */
public final class Shikaku {
    private Shikaku() {
    }

    /** Reads a puzzle from standard input, and prints the answer. */
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int rows = input.nextInt();
        int columns = input.nextInt();
        int[] numbers = new int[rows * columns];
        for (int cell = 0; cell < numbers.length; cell++) {
            String word = input.next();
            numbers[cell] = word.equals("-") ? 0 : Integer.parseInt(word);
        }
        List<BitSet> chosen = Tiler.solve(new Domains(rows, columns, numbers).all(), numbers.length);
        for (int row = 0; row < rows; row++) {
            List<String> labels = new ArrayList<>();
            for (int column = 0; column < columns; column++) {
                labels.add(labelOf(row * columns + column, chosen));
            }
            System.out.println(String.join(" ", labels));
        }
    }

    private static String labelOf(int cell, List<BitSet> chosen) {
        for (int index = 0; index < chosen.size(); index++) {
            if (chosen.get(index).get(cell)) {
                return Integer.toString(index + 1);
            }
        }
        return "-";
    }
}
