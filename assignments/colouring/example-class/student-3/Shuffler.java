import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

/** Colours greedily in one random order after another for two seconds, and then prints the best. */
public final class Shuffler {
    private Shuffler() {
    }

    /** Colours the graph on standard input. */
    public static void main(String[] arguments) {
        long deadline = System.currentTimeMillis() + 2000;
        Scanner numbers = new Scanner(System.in).useDelimiter("\\D+");
        int size = numbers.nextInt();
        List<List<Integer>> adjacent = new ArrayList<>();
        List<Integer> order = new ArrayList<>();
        for (int node = 0; node < size; node++) {
            adjacent.add(new ArrayList<>());
            order.add(node);
        }
        for (int edges = numbers.nextInt(); edges > 0; edges--) {
            int tail = numbers.nextInt() - 1;
            int head = numbers.nextInt() - 1;
            adjacent.get(tail).add(head);
            adjacent.get(head).add(tail);
        }
        int[] best = paint(adjacent, order);
        while (System.currentTimeMillis() < deadline) {
            Collections.shuffle(order);
            int[] attempt = paint(adjacent, order);
            if (Arrays.stream(attempt).max().getAsInt() < Arrays.stream(best).max().getAsInt()) {
                best = attempt;
            }
        }
        System.out.println(Arrays.toString(best).replaceAll("[\\[\\],]", ""));
    }

    private static int[] paint(List<List<Integer>> adjacent, List<Integer> order) {
        int[] paint = new int[order.size()];
        for (int node : order) {
            boolean[] seen = new boolean[paint.length + 1];
            for (int next : adjacent.get(node)) {
                seen[paint[next]] = true;
            }
            do {
                paint[node]++;
            } while (seen[paint[node]]);
        }
        return paint;
    }
}
