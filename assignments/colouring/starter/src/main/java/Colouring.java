import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Scanner;
import java.util.StringJoiner;

/** Your program. Its arrays count vertices from 0, so vertex 1 of the input has index 0. */
public final class Colouring {
    private Colouring() {
    }

    /** Takes the neighbours of each vertex. Gives each vertex a colour from 1 up, or 0 for none yet. */
    static int[] solve(int[][] neighbours) {
        int[] colours = new int[neighbours.length];
        // Colour the vertices here. If you search, print each better colouring that you find, and return the best.
        return colours;
    }

    /** Prints an answer. The last one counts. */
    static void print(int[] colours) {
        StringJoiner line = new StringJoiner(" ");
        for (int colour : colours) {
            line.add(String.valueOf(colour));
        }
        System.out.println(line);
    }

    /** Says how good a colouring is. */
    static String describe(int[][] neighbours, int[] colours) {
        int clashes = 0;
        for (int vertex = 0; vertex < colours.length; vertex++) {
            for (int neighbour : neighbours[vertex]) {
                if (vertex < neighbour && colours[vertex] != 0 && colours[vertex] == colours[neighbour]) {
                    clashes++;
                }
            }
        }
        long used = Arrays.stream(colours).filter(colour -> colour != 0).distinct().count();
        long left = Arrays.stream(colours).filter(colour -> colour == 0).count();
        return "Colours: " + used + ". Clashing edges: " + clashes + ". Vertices without a colour: " + left + ".";
    }

    /** Reads a graph in DIMACS form, and gives the neighbours of each vertex. */
    static int[][] read(Scanner input) {
        List<BitSet> sets = new ArrayList<>();
        while (input.hasNextLine()) {
            String[] words = input.nextLine().strip().split("\\s+");
            if (words[0].equals("p")) {
                while (sets.size() < Integer.parseInt(words[2])) {
                    sets.add(new BitSet());
                }
            } else if (words[0].equals("e") && !words[1].equals(words[2])) {
                int from = Integer.parseInt(words[1]) - 1;
                int to = Integer.parseInt(words[2]) - 1;
                sets.get(from).set(to);
                sets.get(to).set(from);
            }
        }
        return sets.stream().map(set -> set.stream().toArray()).toArray(int[][]::new);
    }

    /** Reads a graph from standard input, and prints the answer. */
    public static void main(String[] arguments) {
        int[][] neighbours = read(new Scanner(System.in));
        int[] colours = solve(neighbours);
        print(colours);
        System.err.println(describe(neighbours, colours));
    }
}
