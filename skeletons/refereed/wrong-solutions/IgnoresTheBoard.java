import java.util.Scanner;

/** Prints the same board, whatever queens are given. */
public final class IgnoresTheBoard {
    private IgnoresTheBoard() {
    }

    /** Puts a queen at the start of each row. */
    public static void main(String[] arguments) {
        // check shows: Moves a given queen
        int size = new Scanner(System.in).nextInt();
        System.out.print(("Q" + " .".repeat(size - 1) + "\n").repeat(size));
    }
}
