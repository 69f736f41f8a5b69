package csp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

/** Each kind of constraint has its own way to reason, which must agree with its test. */
class ConstraintPropertiesTest {
    @Property(tries = 1500)
    void theSupportedValuesAreJustThoseOfSomeAllowedCombination(@ForAll @LongRange(max = 1_000_000) long seed) {
        State<Integer> state = MadeUpProblems.mixed(seed).start();
        for (Arc<Integer> arc : state.problem().arcs()) {
            Constraint<Integer> constraint = arc.constraint();
            List<Integer> supported = MadeUpProblems.combinations(constraint.scope(), state::domain).stream()
                    .filter(constraint::allows).map(values -> values.get(constraint.scope().indexOf(arc.variable())))
                    .toList();

            assertThat(state.domain(arc.variable()).keeping(constraint.supported(state, arc.variable())))
                    .as("%s in %s", arc, state.problem())
                    .isEqualTo(state.domain(arc.variable()).keeping(supported::contains));
        }
    }

    @Property(tries = 500)
    void aCompleteStateHasConflictsJustWhereItIsNoSolution(@ForAll @LongRange(max = 1_000_000) long seed) {
        State<Integer> state = MadeUpProblems.mixed(seed).start();
        Random random = new Random(seed);
        state.unassigned()
                .forEach(each -> state.assign(each, state.domain(each).get(random.nextInt(state.domain(each).size()))));

        assertThat(state.conflicted().isEmpty()).isEqualTo(state.isSolution());
        assertThat(state.conflicted()).containsExactlyInAnyOrderElementsOf(state.problem().variables().stream()
                .filter(each -> state.conflicts(each).get(state.value(each)) > 0).toList());
    }
}
