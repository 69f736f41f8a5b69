package csp.algorithms;

import static csp.MadeUpProblems.solutionsWithin;
import static org.assertj.core.api.Assertions.assertThat;

import csp.Arc;
import csp.MadeUpProblems;
import csp.Problem;
import csp.State;
import csp.Variable;
import csp.problems.RandomProblems;
import java.util.List;
import java.util.Optional;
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
