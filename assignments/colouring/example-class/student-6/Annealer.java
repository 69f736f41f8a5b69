import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Redraws the shades of vertices in conflict, mostly for the better. It prints each success, and never stops. */
public final class Annealer {
    private static final double TEMPERATURE = 0.3;
    private static final double[] WEIGHTS =
            IntStream.range(0, 20).mapToDouble(count -> Math.exp(-count / TEMPERATURE)).toArray();

    private final Random random = new Random();
    private final int[][] links;
    private final int[] shade;
    /** How many of a vertex's neighbours have each shade. */
    private final int[][] tally;
    private int conflicts;

    /** Each vertex starts with a shade of its own. */
    private Annealer(boolean[][] matrix) {
        shade = IntStream.range(0, matrix.length).toArray();
        links = new int[matrix.length][];
        tally = new int[matrix.length][matrix.length];
        for (int v = 0; v < matrix.length; v++) {
            boolean[] row = matrix[v];
            links[v] = IntStream.range(0, row.length).filter(w -> row[w]).toArray();
            for (int w : links[v]) {
                tally[v][w] = 1;
            }
        }
    }

    /** Colours the graph on standard input. */
    public static void main(String[] arguments) {
        Scanner source = new Scanner(System.in);
        int total = Integer.parseInt(source.nextLine().split(" ")[2]);
        boolean[][] matrix = new boolean[total][total];
        while (source.hasNextLine()) {
            String[] parts = source.nextLine().split(" ");
            matrix[Integer.parseInt(parts[1]) - 1][Integer.parseInt(parts[2]) - 1] = true;
            matrix[Integer.parseInt(parts[2]) - 1][Integer.parseInt(parts[1]) - 1] = true;
        }
        Annealer annealer = new Annealer(matrix);
        for (int shades = total; shades > 0; shades--) {
            annealer.squeezeInto(shades);
            System.out.println(Arrays.stream(annealer.shade).mapToObj(each -> Integer.toString(each + 1))
                    .collect(Collectors.joining(" ")));
        }
    }

    private void squeezeInto(int shades) {
        for (int v = 0; v < shade.length; v++) {
            if (shade[v] >= shades) {
                repaint(v, random.nextInt(shades));
            }
        }
        while (conflicts > 0) {
            int v = random.nextInt(shade.length);
            if (tally[v][shade[v]] > 0) {
                repaint(v, drawShade(v, shades));
            }
        }
    }

    /** Each further conflict makes a shade so many times less likely. */
    private int drawShade(int v, int shades) {
        double[] upTo = new double[shades + 1];
        for (int each = 0; each < shades; each++) {
            upTo[each + 1] = upTo[each] + WEIGHTS[Math.min(tally[v][each], WEIGHTS.length - 1)];
        }
        double drawn = random.nextDouble() * upTo[shades];
        int chosen = 0;
        while (upTo[chosen + 1] < drawn) {
            chosen++;
        }
        return chosen;
    }

    private void repaint(int v, int fresh) {
        conflicts += tally[v][fresh] - tally[v][shade[v]];
        for (int w : links[v]) {
            tally[w][shade[v]]--;
            tally[w][fresh]++;
        }
        shade[v] = fresh;
    }
}
