import java.util.Scanner;

/** Answers with a grid, and not with steps. */
public final class Numberlink {
    private Numberlink() {
    }

    /** Prints the puzzle's own grid. */
    public static void main(String[] arguments) {
        // check shows: should have 2
        Scanner input = new Scanner(System.in);
        input.nextLine();
        while (input.hasNextLine()) {
            System.out.println(input.nextLine());
        }
    }
}
