import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

/** Reads a puzzle, and prints the paths that a sweep finds. Cells are numbered from 0, row by row. */
public final class Numberlink {
    private Numberlink() {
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
        Sweep sweep = new Sweep(rows, columns, numbers);
        // Most puzzles fill the grid, and the search is far quicker when it may count on that.
        int spare = 0;
        while (!sweep.solve(spare)) {
            if (spare >= numbers.length) {
                return;
            }
            spare = 2 * spare + 1;
        }
        Set<Integer> printed = new HashSet<>(Set.of(0));
        for (int cell = 0; cell < numbers.length; cell++) {
            if (printed.add(numbers[cell])) {
                System.out.println(numbers[cell] + " " + sweep.stepsFrom(cell));
            }
        }
    }
}
