import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.Collectors;

/** Sorts the vertices by degree, and fills one colour at a time with as many of them as will go in. */
public final class BusiestFirst {
    private static final class Vertex {
        private final Set<Vertex> neighbours = new HashSet<>();
        private int colour;
    }

    private BusiestFirst() {
    }

    /** Colours the graph on standard input. */
    public static void main(String[] arguments) {
        List<Vertex> vertices = new ArrayList<>();
        Scanner scanner = new Scanner(System.in);
        int count = Integer.parseInt(scanner.nextLine().split(" ")[2]);
        while (vertices.size() < count) {
            vertices.add(new Vertex());
        }
        while (scanner.hasNext()) {
            scanner.next();
            Vertex first = vertices.get(scanner.nextInt() - 1);
            Vertex second = vertices.get(scanner.nextInt() - 1);
            first.neighbours.add(second);
            second.neighbours.add(first);
        }
        List<Vertex> left = new ArrayList<>(vertices);
        left.sort(Comparator.comparingInt(vertex -> -vertex.neighbours.size()));
        for (int colour = 1; !left.isEmpty(); colour++) {
            List<Vertex> painted = new ArrayList<>();
            for (Vertex vertex : left) {
                if (Collections.disjoint(vertex.neighbours, painted)) {
                    vertex.colour = colour;
                    painted.add(vertex);
                }
            }
            left.removeAll(painted);
        }
        System.out.println(vertices.stream().map(vertex -> "" + vertex.colour).collect(Collectors.joining(" ")));
    }
}
