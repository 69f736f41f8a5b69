import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Gives each vertex a domain of colours, and always colours the vertex with the smallest, as in Sudoku. */
public final class Saturation {
    private Saturation() {
    }

    /** Colours the graph on standard input. */
    public static void main(String[] arguments) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int order = Integer.parseInt(reader.readLine().split(" ")[2]);
        Map<Integer, Set<Integer>> open = new TreeMap<>();
        Map<Integer, TreeSet<Integer>> domains = new TreeMap<>();
        for (int vertex = 1; vertex <= order; vertex++) {
            open.put(vertex, new HashSet<>());
        }
        open.keySet().forEach(vertex -> domains.put(vertex, new TreeSet<>(open.keySet())));
        reader.lines().map(line -> line.split(" ")).forEach(edge -> {
            open.get(Integer.valueOf(edge[1])).add(Integer.valueOf(edge[2]));
            open.get(Integer.valueOf(edge[2])).add(Integer.valueOf(edge[1]));
        });
        while (!open.isEmpty()) {
            int chosen = tightest(open, domains);
            for (int other : open.remove(chosen)) {
                domains.get(other).remove(domains.get(chosen).first());
                open.get(other).remove(chosen);
            }
        }
        System.out.println(domains.values().stream().map(left -> "" + left.first()).collect(Collectors.joining(" ")));
    }

    /** Ties go to the vertex with the most neighbours that are still open. */
    private static int tightest(Map<Integer, Set<Integer>> open, Map<Integer, TreeSet<Integer>> domains) {
        int chosen = open.keySet().iterator().next();
        for (int vertex : open.keySet()) {
            int fewer = domains.get(chosen).size() - domains.get(vertex).size();
            if (fewer > 0 || fewer == 0 && open.get(vertex).size() > open.get(chosen).size()) {
                chosen = vertex;
            }
        }
        return chosen;
    }
}
