package csp.problems;

import csp.Constraint;
import csp.Domain;
import csp.Objective;
import csp.Problem;
import csp.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Colour a graph so that the ends of each edge differ. Each vertex has a variable, V1, V2 and so on, and the colours
 * are numbers from 1.
 *
 * <pre>{@code
 * GraphColouring problem = new GraphColouring(Graph.parse(dimacs));
 * Backtracker<Integer> search = new Backtracker<>(VariableOrder.mrvThenDegree(), ValueOrder.asGiven(),
 *         Inference.breakingSymmetry(Inference.forwardChecking()));
 * Objective<Integer> colours = problem.highestColour().atLeast(problem.clique().size());
 * new BranchAndBound<>(search, colours).run(problem, 100_000_000);    // the fewest colours, and whether it is proved
 * }</pre>
 */
public final class GraphColouring extends Problem<Integer> {
    private final Graph graph;

    /** The problem with as many colours as greedy colouring takes, from V1 on. So it has a solution. */
    public GraphColouring(Graph graph) {
        this(graph, coloursOfGreedy(graph));
    }

    /** The problem with the colours from 1 to this. */
    public GraphColouring(Graph graph, int colours) {
        if (colours < 1) {
            throw new IllegalArgumentException("A colouring needs at least one colour, and not " + colours + ".");
        }
        this.graph = graph;
        Domain<Integer> palette = Domain.range(1, colours);
        for (int vertex = 1; vertex <= graph.vertices(); vertex++) {
            variable("V" + vertex, palette);
        }
        for (Graph.Edge edge : graph.edges()) {
            require(Constraint.notEqual(variables().get(edge.first() - 1), variables().get(edge.second() - 1)));
        }
    }

    /** The graph that is coloured. */
    public Graph graph() {
        return graph;
    }

    /** The highest colour that a solution uses. At its least, that is the fewest colours that will do. */
    public Objective<Integer> highestColour() {
        return Objective.highest((vertex, colour) -> colour);
    }

    /**
     * Vertices that are all joined to each other, so that no colouring has fewer colours than this has vertices. It is
     * the largest of those that grow greedily from each vertex, as the largest of all is NP-hard to find.
     */
    public List<Variable> clique() {
        List<Set<Variable>> joined = new ArrayList<>();
        for (int index = 0; index < graph.vertices(); index++) {
            joined.add(new HashSet<>());
        }
        // Any constraints that have been added join nothing, since they may let two vertices be alike.
        for (Graph.Edge edge : graph.edges()) {
            joined.get(edge.first() - 1).add(variables().get(edge.second() - 1));
            joined.get(edge.second() - 1).add(variables().get(edge.first() - 1));
        }
        List<Variable> largest = List.of();
        for (Variable start : variables().subList(0, graph.vertices())) {
            List<Variable> clique = grownFrom(start, joined);
            if (clique.size() > largest.size()) {
                largest = clique;
            }
        }
        return largest;
    }

    /** The neighbours that have the most edges get the first chance to join. */
    private static List<Variable> grownFrom(Variable start, List<Set<Variable>> joined) {
        List<Variable> candidates = new ArrayList<>(joined.get(start.index()));
        candidates.sort(Comparator.comparingInt((Variable vertex) -> -joined.get(vertex.index()).size())
                .thenComparingInt(Variable::index));
        List<Variable> clique = new ArrayList<>(List.of(start));
        for (Variable candidate : candidates) {
            if (joined.get(candidate.index()).containsAll(clique)) {
                clique.add(candidate);
            }
        }
        return List.copyOf(clique);
    }

    /** Colours count from 0 here. A vertex that no edge leads to from a lower one has the colour 0. */
    private static int coloursOfGreedy(Graph graph) {
        Map<Integer, List<Integer>> lowerNeighbours = new TreeMap<>();
        for (Graph.Edge edge : graph.edges()) {
            lowerNeighbours.computeIfAbsent(edge.second(), vertex -> new ArrayList<>()).add(edge.first());
        }
        Map<Integer, Integer> colours = new HashMap<>();
        int highest = 0;
        for (int vertex : lowerNeighbours.keySet()) {
            BitSet taken = new BitSet();
            for (int neighbour : lowerNeighbours.get(vertex)) {
                taken.set(colours.getOrDefault(neighbour, 0));
            }
            colours.put(vertex, taken.nextClearBit(0));
            highest = Math.max(highest, colours.get(vertex));
        }
        return highest + 1;
    }
}
