import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.referee.Answer;
import sudoku.referee.PuzzleOptions;
import sudoku.referee.Referee;
import sudoku.referee.Ruling;
import sudoku.referee.Target;

/**
 * The rules of graph colouring. A graph is an array of the neighbours of each vertex. Vertices count from 0 here, and
 * from 1 in a puzzle. Colours count from 1, and 0 is none.
 */
public class ColouringReferee implements Referee {
    /** A larger graph would come near the limit of 1 MB for a puzzle. */
    private static final int MOST_VERTICES = 500;
    private static final int CHAIN_COLOURS = 6;
    /** On a graph that needs a method, that method saves at least so many colours over the one before it. */
    private static final int CLEAR_GAIN = 3;
    private static final int SEARCHES = 3;
    private static final int MOVES = 2_000;
    /** A blank line, a comment, the sizes, or an edge. */
    private static final Pattern LINE = Pattern.compile("|c.*|p.*|e\\s+\\d{1,9}\\s+\\d{1,9}");

    private record Edge(int one, int other) { }

    @Override
    public String generate(PuzzleOptions options, Random random) {
        return switch (options.text("needs", "local-search")) {
            case "greedy" -> forGreedy(verticesIn(options, 4), random);
            case "dsatur" -> forDsatur(verticesIn(options, 30), random);
            case "local-search" -> forLocalSearch(verticesIn(options, 100), random);
            default -> throw new IllegalArgumentException("'needs' must be greedy, dsatur or local-search.");
        };
    }

    @Override
    public Ruling judge(String puzzle, Answer answer) {
        // Reading the edges is slow, and most of what cannot be read is just a program's notes.
        int[] colours = coloursIn(answer, verticesOf(puzzle));
        int[][] graph = graphOf(puzzle);
        GraphPicture picture = new GraphPicture(graph, colours);
        for (int vertex = 0; vertex < graph.length; vertex++) {
            for (int neighbour : graph[vertex]) {
                if (colours[vertex] != 0 && colours[vertex] == colours[neighbour]) {
                    return Ruling.wrong("Gives two neighbours the same colour", "Vertices " + (vertex + 1) + " and "
                                    + (neighbour + 1) + " share an edge, and both have colour " + colours[vertex] + ".")
                            .withHint("Test a colour against all the neighbours. The last colouring printed is the one"
                                    + " that counts, so print only those that have no clash.")
                            .showing(picture.toText(vertex), picture.toSvg(vertex));
                }
            }
        }
        int left = Arrays.stream(colours).boxed().toList().indexOf(0);
        if (left >= 0) {
            return Ruling.stuck("Leaves a vertex without a colour", "Vertex " + (left + 1) + " has no colour.")
                    .withHint("Colours count from 1, and 0 stands for none.")
                    .showing(picture.toText(left), picture.toSvg(left));
        }
        return Ruling.solvedAtCost(costOf(colours)).withHint("Try the method of the next target. A local search needs"
                + " a way out of dead ends, such as tabu, and the hand-out's table to make its moves cheap.");
    }

    @Override
    public List<Target> targets(String puzzle) {
        int[][] graph = graphOf(puzzle);
        int greedy = costOf(greedy(graph));
        int dsatur = costOf(dsatur(graph));
        int search = Math.min(greedy, dsatur);
        while (search > 2 && isWithinReach(graph, search - 1)) {
            search--;
        }
        return List.of(new Target("greedy colouring", greedy), new Target("DSATUR", dsatur),
                new Target("local search", search));
    }

    @Override
    public Optional<String> methodOf(Function<String, Optional<Answer>> program) {
        String dense = forLocalSearch(125, new Random(1));
        Optional<Answer> answer = program.apply(dense);
        if (answer.isEmpty() || !judge(dense, answer.get()).isSolved()) {
            return Optional.empty();
        }
        int[][] graph = graphOf(dense);
        int[] colours = coloursIn(answer.get(), graph.length);
        int gain = costOf(dsatur(graph)) - costOf(colours);
        // DSATUR may gain a colour or two by how it breaks ties, but it is always greedy in some order.
        if (gain >= CLEAR_GAIN || gain > 0 && !isGreedy(graph, colours, false)) {
            return Optional.of("Local search");
        } else if (Arrays.equals(colours, greedy(graph))) {
            return Optional.of("Greedy");
        } else if (isGreedy(graph, colours, true)) {
            return Optional.of("Greedy (by degree)");
        } else if (!isGreedy(graph, colours, false)) {
            return Optional.empty();
        }
        String chain = forDsatur(100, new Random(1));
        return program.apply(chain).map(second -> judge(chain, second)).filter(Ruling::isSolved)
                .map(ruling -> ruling.cost().orElseThrow() == CHAIN_COLOURS ? "DSATUR" : "Greedy (other orders)");
    }

    /** Whether each vertex was kept from every lower colour by a neighbour: if by degree, by one of no less degree. */
    private static boolean isGreedy(int[][] graph, int[] colours, boolean byDegree) {
        for (int vertex = 0; vertex < graph.length; vertex++) {
            BitSet taken = new BitSet();
            for (int neighbour : graph[vertex]) {
                if (!byDegree || graph[neighbour].length >= graph[vertex].length) {
                    taken.set(colours[neighbour]);
                }
            }
            if (taken.nextClearBit(1) != colours[vertex]) {
                return false;
            }
        }
        return true;
    }

    private static int verticesIn(PuzzleOptions options, int least) {
        int vertices = options.number("vertices", 125);
        if (vertices < least || vertices > MOST_VERTICES) {
            throw new IllegalArgumentException("'vertices' must be from " + least + " to " + MOST_VERTICES + ".");
        }
        return vertices;
    }

    /** A cograph, on which greedy colouring uses the fewest colours in any order of the vertices. */
    private static String forGreedy(int vertices, Random random) {
        List<Edge> edges = new ArrayList<>();
        split(0, vertices, true, edges, random);
        return puzzleOf(vertices, edges, random);
    }

    /** Cuts a range of vertices in two, and so on down. The parts are joined by all edges and by none, in turn. */
    private static void split(int from, int to, boolean joins, List<Edge> edges, Random random) {
        if (to - from > 1) {
            int cut = from + 1 + random.nextInt(to - from - 1);
            for (int one = from; joins && one < cut; one++) {
                for (int other = cut; other < to; other++) {
                    edges.add(new Edge(one, other));
                }
            }
            split(from, cut, !joins, edges, random);
            split(cut, to, !joins, edges, random);
        }
    }

    /** A chain of cliques, each with one new vertex. DSATUR uses the fewest colours, however it breaks its ties. */
    private static String forDsatur(int vertices, Random random) {
        while (true) {
            List<Edge> edges = new ArrayList<>();
            List<Integer> clique = new ArrayList<>();
            for (int vertex = 0; vertex < vertices; vertex++) {
                if (clique.size() == CHAIN_COLOURS) {
                    clique.remove(random.nextInt(CHAIN_COLOURS));
                }
                for (int member : clique) {
                    edges.add(new Edge(member, vertex));
                }
                clique.add(vertex);
            }
            String puzzle = puzzleOf(vertices, edges, random);
            if (costOf(greedy(graphOf(puzzle))) >= CHAIN_COLOURS + CLEAR_GAIN) {
                return puzzle;
            }
        }
    }

    /** A graph in which a coin is tossed for each edge. */
    private static String forLocalSearch(int vertices, Random random) {
        while (true) {
            List<Edge> edges = new ArrayList<>();
            for (int one = 0; one < vertices; one++) {
                for (int other = 0; other < one; other++) {
                    if (random.nextBoolean()) {
                        edges.add(new Edge(one, other));
                    }
                }
            }
            String puzzle = puzzleOf(vertices, edges, random);
            int[][] graph = graphOf(puzzle);
            int dsatur = costOf(dsatur(graph));
            if (costOf(greedy(graph)) >= dsatur + CLEAR_GAIN && isWithinReach(graph, dsatur - CLEAR_GAIN)) {
                return puzzle;
            }
        }
    }

    /** The vertices get their numbers at random, so that neither they nor the order of the edges give anything away. */
    private static String puzzleOf(int vertices, List<Edge> edges, Random random) {
        List<Integer> numbers = new ArrayList<>(IntStream.rangeClosed(1, vertices).boxed().toList());
        Collections.shuffle(numbers, random);
        boolean[][] joined = new boolean[vertices + 1][vertices + 1];
        for (Edge edge : edges) {
            joined[numbers.get(edge.one())][numbers.get(edge.other())] = true;
        }
        StringBuilder puzzle = new StringBuilder("p edge " + vertices + " " + edges.size() + "\n");
        for (int one = 1; one <= vertices; one++) {
            for (int other = one + 1; other <= vertices; other++) {
                if (joined[one][other] || joined[other][one]) {
                    puzzle.append("e " + one + " " + other + "\n");
                }
            }
        }
        return puzzle.toString();
    }

    /** It also reads published files, which may have comments, an edge twice, or an edge from a vertex to itself. */
    private static int[][] graphOf(String puzzle) {
        BitSet[] joined = new BitSet[verticesOf(puzzle)];
        Arrays.setAll(joined, vertex -> new BitSet());
        for (String line : puzzle.lines().toList()) {
            String[] words = line.strip().split("\\s+");
            if (!LINE.matcher(line.strip()).matches()) {
                throw new IllegalArgumentException("A graph's line must be such as 'e 1 3', and not '" + line + "'.");
            } else if (words[0].equals("e")) {
                int one = Integer.parseInt(words[1]) - 1;
                int other = Integer.parseInt(words[2]) - 1;
                if (Math.min(one, other) < 0 || Math.max(one, other) >= joined.length) {
                    throw new IllegalArgumentException("The graph has no such vertices: " + line);
                }
                joined[one].set(other, one != other);
                joined[other].set(one, one != other);
            }
        }
        return Arrays.stream(joined).map(neighbours -> neighbours.stream().toArray()).toArray(int[][]::new);
    }

    private static int verticesOf(String puzzle) {
        String first = puzzle.lines().map(String::strip).filter(line -> !line.isEmpty() && !line.startsWith("c"))
                .findFirst().orElse("");
        if (!first.matches("p\\s+\\w+\\s+[1-9]\\d*\\s+\\d+")) {
            throw new IllegalArgumentException("A graph needs a line such as 'p edge 6 9' first, and at least one"
                    + " vertex. It has '" + first + "'.");
        }
        return Integer.parseInt(first.split("\\s+")[2]);
    }

    private static int[] coloursIn(Answer answer, int vertices) {
        return answer.numbers(1, vertices, 0, vertices)[0];
    }

    private static int costOf(int[] colours) {
        return (int) Arrays.stream(colours).distinct().count();
    }

    private static int[] greedy(int[][] graph) {
        int[] colours = new int[graph.length];
        for (int vertex = 0; vertex < graph.length; vertex++) {
            BitSet taken = new BitSet();
            for (int neighbour : graph[vertex]) {
                taken.set(colours[neighbour]);
            }
            colours[vertex] = taken.nextClearBit(1);
        }
        return colours;
    }

    private static int[] dsatur(int[][] graph) {
        int[] colours = new int[graph.length];
        BitSet[] taken = new BitSet[graph.length];
        Arrays.setAll(taken, vertex -> new BitSet());
        for (int turn = 0; turn < graph.length; turn++) {
            int next = 0;
            int highest = -1;
            for (int vertex = 0; vertex < graph.length; vertex++) {
                int urgency = taken[vertex].cardinality() * graph.length + graph[vertex].length;
                if (colours[vertex] == 0 && urgency > highest) {
                    next = vertex;
                    highest = urgency;
                }
            }
            colours[next] = taken[next].nextClearBit(1);
            for (int neighbour : graph[next]) {
                taken[neighbour].set(colours[next]);
            }
        }
        return colours;
    }

    /** Several short searches must all succeed, so that luck sets no target, and a long search is all but sure to. */
    private static boolean isWithinReach(int[][] graph, int allowed) {
        return IntStream.range(0, SEARCHES).allMatch(seed -> tabuSearch(graph, allowed, new Random(seed)));
    }

    /** Whether it finds a colouring. Its colours count from 0. */
    private static boolean tabuSearch(int[][] graph, int allowed, Random random) {
        int[] colours = IntStream.range(0, graph.length).map(vertex -> random.nextInt(allowed)).toArray();
        int[][] around = new int[graph.length][allowed];
        int[][] tabuUntil = new int[graph.length][allowed];
        for (int vertex = 0; vertex < graph.length; vertex++) {
            for (int neighbour : graph[vertex]) {
                around[vertex][colours[neighbour]]++;
            }
        }
        for (int time = 0; time < MOVES; time++) {
            int[] clashing = IntStream.range(0, graph.length).filter(each -> around[each][colours[each]] > 0).toArray();
            if (clashing.length == 0) {
                return true;
            }
            int moved = clashing[0];
            int to = colours[moved];
            double least = Double.MAX_VALUE;
            for (int vertex : clashing) {
                double tieBreak = random.nextDouble();
                for (int colour = 0; colour < allowed; colour++) {
                    double added = around[vertex][colour] - around[vertex][colours[vertex]] + tieBreak;
                    if (added < least && colour != colours[vertex] && tabuUntil[vertex][colour] <= time) {
                        moved = vertex;
                        to = colour;
                        least = added;
                    }
                }
            }
            tabuUntil[moved][colours[moved]] = time + clashing.length / 2 + 1 + random.nextInt(10);
            for (int neighbour : graph[moved]) {
                around[neighbour][colours[moved]]--;
                around[neighbour][to]++;
            }
            colours[moved] = to;
        }
        return false;
    }
}
