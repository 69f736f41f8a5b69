package sudoku.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import csp.Constraint;
import csp.Domain;
import csp.Objective;
import csp.Problem;
import csp.State;
import csp.Variable;
import csp.Work;
import csp.algorithms.ArcConsistency;
import csp.algorithms.Backtracker;
import csp.algorithms.Best;
import csp.algorithms.BranchAndBound;
import csp.algorithms.Inference;
import csp.algorithms.ValueOrder;
import csp.algorithms.VariableOrder;
import csp.problems.Graph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solution;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.variables.IntVar;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded problems, each stated once for the kit's solver and once in Choco's own constraints. */
class AgreementWithChocoTest {
    private static final int VARIABLES = 7;

    private final Problem<Integer> ours = new Problem<>();
    private final Model model = new Model();
    private final IntVar[] theirs = new IntVar[VARIABLES];

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyCombinationOfStrategiesFindsChocosSolutions(int seed) {
        state(new Random(31L * seed * seed + 1994), true);
        List<List<Integer>> expected = new ArrayList<>();
        while (model.getSolver().solve()) {
            expected.add(Stream.of(theirs).map(IntVar::getValue).toList());
        }

        for (VariableOrder<Integer> variables : List.<VariableOrder<Integer>>of(VariableOrder.first(),
                VariableOrder.mrv(), VariableOrder.degree(), VariableOrder.mrvThenDegree())) {
            for (ValueOrder<Integer> values : List.<ValueOrder<Integer>>of(ValueOrder.asGiven(),
                    ValueOrder.leastConstraining())) {
                assertThat(List.<Inference<Integer>>of(Inference.none(), Inference.forwardChecking(), Inference.mac()))
                        .allSatisfy(inference -> assertThat(new Backtracker<>(variables, values, inference)
                                .solutions(ours.start(), Integer.MAX_VALUE))
                                .map(state -> ours.variables().stream().map(state::value).toList())
                                .hasSameSizeAs(expected).containsAll(expected));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void branchAndBoundFindsChocosLeastCost(int seed) {
        Random random = new Random(31L * seed * seed + 1994);
        state(random, true);
        List<Integer> weights = random.ints(VARIABLES, -5, 6).boxed().toList();
        IntVar cost = model.intVar(-200, 200);
        Objective<Integer> objective;
        if (seed % 3 == 0) {
            objective = Objective.highest((variable, value) -> value);
            model.max(cost, theirs).post();
        } else {
            objective = Objective.sum((variable, value) -> weights.get(variable.index()) * value);
            model.scalar(theirs, numbers(weights), "=", cost).post();
        }
        Optional<Long> expected = leastOf(cost);

        for (Inference<Integer> inference : List.<Inference<Integer>>of(Inference.none(), Inference.forwardChecking(),
                Inference.mac())) {
            Backtracker<Integer> search = new Backtracker<>(VariableOrder.mrv(), ValueOrder.asGiven(), inference);
            Best<Integer> best = new BranchAndBound<>(search, objective).run(ours, Work.UNLIMITED);
            assertThat(best.proved()).isTrue();
            assertThat(best.solution().map(objective::bound)).isEqualTo(expected);
        }
    }

    /** Choco is told of no symmetry and no clique. */
    @ParameterizedTest
    @MethodSource("seeds")
    void aGraphNeedsAsManyColoursAsChocoSays(int seed) {
        Graph graph = Graph.random(11, 0.2 + seed % 4 / 10.0, seed);
        IntVar[] colours = model.intVarArray(graph.vertices(), 1, graph.vertices());
        for (Graph.Edge edge : graph.edges()) {
            model.arithm(colours[edge.first() - 1], "!=", colours[edge.second() - 1]).post();
        }
        IntVar highest = model.intVar(1, graph.vertices());
        model.max(highest, colours).post();

        assertThat(leastOf(highest)).contains(ColouringProof.of(graph, Work.UNLIMITED).best().cost());
    }

    /** Choco revises a sum only by its bounds, so there are none here. */
    @ParameterizedTest
    @MethodSource("seeds")
    void arcConsistencyLeavesChocosDomains(int seed) {
        state(new Random(31L * seed * seed + 1994), false);
        State<Integer> state = ours.start();
        boolean possible = ArcConsistency.establish(state);

        try {
            model.getSolver().propagate();
            assertThat(ours.variables()).allSatisfy(variable -> assertThat(state.domain(variable))
                    .isEqualTo(theirs[variable.index()].stream().boxed().toList()));
        } catch (ContradictionException e) {
            assertThat(possible).isFalse();
        }
    }

    private Optional<Long> leastOf(IntVar cost) {
        Solution best = model.getSolver().findOptimalSolution(cost, Model.MINIMIZE);
        return best == null ? Optional.empty() : Optional.of((long) best.getIntVal(cost));
    }

    private void state(Random random, boolean withSums) {
        for (int index = 0; index < VARIABLES; index++) {
            List<Integer> values = someOf(Domain.range(1, 5), 2 + random.nextInt(3), random).stream().sorted().toList();
            ours.variable("v" + index, values);
            theirs[index] = model.intVar(numbers(values));
        }
        for (int count = 0; count < 4; count++) {
            List<Variable> scope = someOf(ours.variables(), 3 + random.nextInt(2), random);
            require(random.nextInt(withSums ? 4 : 3), scope, random);
        }
    }

    private void require(int kind, List<Variable> scope, Random random) {
        IntVar[] same = scope.stream().map(variable -> theirs[variable.index()]).toArray(IntVar[]::new);
        if (kind == 0) {
            ours.require(Constraint.allDifferent(scope));
            model.allDifferent(same, "AC").post();
        } else if (kind == 1) {
            ours.require(scope.get(0), scope.get(1), (a, b) -> a < b);
            model.arithm(same[0], "<", same[1]).post();
        } else if (kind == 2) {
            List<List<Integer>> rows = Stream.generate(() -> random.ints(scope.size(), 1, 6).boxed().toList())
                    .limit(30L * scope.size()).toList();
            ours.require(Constraint.table(scope, rows));
            int[][] tuples = rows.stream().map(AgreementWithChocoTest::numbers).toArray(int[][]::new);
            model.table(same, new Tuples(tuples, true)).post();
        } else {
            List<Integer> weights = random.ints(scope.size(), -2, 4).boxed().toList();
            int total = 3 * weights.stream().mapToInt(weight -> weight).sum();
            ours.require(Constraint.sum(scope, weights, total));
            model.scalar(same, numbers(weights), "=", total).post();
        }
    }

    private static int[] numbers(List<Integer> values) {
        return values.stream().mapToInt(value -> value).toArray();
    }

    private static <T> List<T> someOf(List<T> items, int count, Random random) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, count);
    }
}
