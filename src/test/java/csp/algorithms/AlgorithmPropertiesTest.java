package csp.algorithms;

import static csp.MadeUpProblems.solutionsWithin;
import static org.assertj.core.api.Assertions.assertThat;

import csp.Arc;
import csp.MadeUpProblems;
import csp.Objective;
import csp.Problem;
import csp.State;
import csp.Variable;
import csp.problems.RandomProblems;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.LongRange;

/** Every algorithm beside brute force, from a problem's start and from states in which something is assigned. */
class AlgorithmPropertiesTest {
    private static final List<Backtracker<Integer>> SEARCHES = Stream.<VariableOrder<Integer>>of(VariableOrder.first(),
                    VariableOrder.mrv(), VariableOrder.degree(), VariableOrder.mrvThenDegree())
            .flatMap(variables -> Stream.<ValueOrder<Integer>>of(ValueOrder.asGiven(), ValueOrder.leastConstraining())
                    .flatMap(values -> Stream.<Inference<Integer>>of(Inference.none(), Inference.forwardChecking(),
                            Inference.mac()).map(inference -> new Backtracker<>(variables, values, inference))))
            .toList();

    /** Each objective, and the same cost worked out from a list of values. The last has no useful bound. */
    private static final Map<Objective<Integer>, Function<List<Integer>, Long>> COSTS = Map.of(
            Objective.sum((variable, value) -> -value * value),
            values -> values.stream().mapToLong(value -> -value * value).sum(),
            Objective.<Integer>highest((variable, value) -> Math.abs(value - 2)).atLeast(0),
            values -> values.stream().mapToLong(value -> Math.abs(value - 2)).max().orElseThrow(),
            state -> state.isComplete() ? MadeUpProblems.valuesOf(state).stream().distinct().count() : 0,
            values -> values.stream().distinct().count());

    @Provide
    Arbitrary<State<Integer>> states() {
        return Arbitraries.longs().between(0, 1_000_000).map(seed -> {
            State<Integer> state = (seed % 4 == 0 ? RandomProblems.small(seed) : MadeUpProblems.mixed(seed)).start();
            state.unassigned().stream().limit(Math.max(0, seed % 5 - 2))
                    .forEach(variable -> state.assign(variable, state.domain(variable).get(0)));
            return state;
        });
    }

    @Property(tries = 500)
    void everyCombinationOfStrategiesFindsTheSolutionsOfBruteForce(@ForAll("states") State<Integer> state) {
        List<List<Integer>> expected = solutionsWithin(state);
        String before = state.toString();

        assertThat(SEARCHES).hasSize(24).allSatisfy(search -> {
            assertThat(search.solutions(state, Integer.MAX_VALUE)).map(MadeUpProblems::valuesOf)
                    .containsExactlyInAnyOrderElementsOf(expected);
            assertThat(search.count(state)).isEqualTo(expected.size());
            assertThat(search.solutions(state, 2)).hasSize(Math.min(2, expected.size()));
        });
        assertThat(state).hasToString(before);
    }

    @Property(tries = 200)
    void branchAndBoundFindsTheLeastCostOfBruteForce(@ForAll("states") State<Integer> state) {
        List<List<Integer>> solutions = solutionsWithin(state);
        String before = state.toString();

        COSTS.forEach((objective, cost) -> assertThat(SEARCHES).allSatisfy(search -> {
            Best<Integer> best = new BranchAndBound<>(search, objective).minimise(state);
            Optional<List<Integer>> found = best.solution().map(MadeUpProblems::valuesOf);

            assertThat(best.proved()).isTrue();
            assertThat(solutions).containsAll(found.stream().toList());
            assertThat(found.map(cost)).isEqualTo(solutions.stream().map(cost).min(Long::compare));
            assertThat(best.costs().stream().min(Long::compare)).isEqualTo(found.map(cost));
            assertThat(best.costs()).doesNotHaveDuplicates().isSortedAccordingTo(Collections.reverseOrder());
        }));
        assertThat(state).hasToString(before);
    }

    @Property(tries = 300)
    void whatTabuSearchFindsIsASolution(@ForAll("states") State<Integer> state) {
        String before = state.toString();
        Optional<List<Integer>> found = new TabuSearch<Integer>(50, 1).solve(state).map(MadeUpProblems::valuesOf);

        assertThat(solutionsWithin(state)).containsAll(found.stream().toList());
        assertThat(state).hasToString(before);
    }

    @Property(tries = 1000)
    void arcConsistencyLosesNoSolutionAndLeavesEachValueSupported(@ForAll("states") State<Integer> given) {
        State<Integer> state = given.copy();

        boolean possible = ArcConsistency.establish(state);

        assertThat(solutionsWithin(state)).isEqualTo(solutionsWithin(given));
        assertThat(state.problem().variables().stream().map(state::domain).noneMatch(List::isEmpty))
                .isEqualTo(possible);
        for (Arc<Integer> arc : possible ? state.problem().arcs() : List.<Arc<Integer>>of()) {
            assertThat(ArcConsistency.revise(state, arc)).isFalse();
        }
    }

    @Property(tries = 1000)
    void cutsetConditioningFindsASolutionIfThereIsOne(@ForAll("states") State<Integer> state) {
        Optional<List<Integer>> found = new CutsetConditioning<Integer>().solve(state).map(MadeUpProblems::valuesOf);

        assertThat(found.isPresent()).isEqualTo(!solutionsWithin(state).isEmpty());
        assertThat(solutionsWithin(state)).containsAll(found.stream().toList());
    }

    @Property(tries = 300)
    void whatMinConflictsFindsIsASolution(@ForAll("states") State<Integer> state) {
        assertThat(solutionsWithin(state)).containsAll(
                new MinConflicts<Integer>(30, 1).solve(state).map(MadeUpProblems::valuesOf).stream().toList());
    }

    @Property(tries = 200)
    void aTreeTakesAtMostOneAssignmentForEachVariable(@ForAll @LongRange(max = 1_000_000) long seed) {
        Problem<Integer> tree = RandomProblems.tree(12, 3, 0.55, seed);

        Outcome<Integer> outcome = new TreeSolver<Integer>().run(tree);

        assertThat(outcome.solution().isPresent()).isEqualTo(ArcConsistency.establish(tree.start()));
        assertThat(outcome.work().assignments()).isEqualTo(outcome.solution().isPresent() ? 12 : 0);
        assertThat(CutsetConditioning.cutset(tree.start())).map(Variable::name).isEmpty();
    }
}
