package csp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class ModelTest {
    private final Problem<Integer> problem = new Problem<>();
    private final Variable a = problem.variable("A", Domain.range(1, 3));
    private final Variable b = problem.variable("B", List.of(3, 1, 1));

    @Test
    void aProblemReadsAsItsDomainsAndConstraints() {
        problem.require(Constraint.notEqual(a, b));
        problem.require(Constraint.sum(List.of(a, b), List.of(2, -1), 1));

        assertThat(problem).hasToString("A ∈ {1, 2, 3}, B ∈ {3, 1}; A ≠ B; 2·A - B = 1");
        assertThat(List.of(b, problem.arcs().get(3))).as("so a HashSet of them has one order").map(Object::hashCode)
                .containsExactly(1, 3);
        assertThat(problem.neighbours(a)).containsExactly(b);
        assertThat(problem.arcsInto(a)).map(Arc::toString).containsExactly("B → A", "B → A");
    }

    @Test
    void aBadModelGetsAnErrorThatNamesTheCause() {
        Variable foreign = new Problem<Integer>().variable("F", List.of(1));

        assertThatThrownBy(() -> problem.variable("C", List.of())).hasMessageContaining("C has an empty domain");
        assertThatThrownBy(() -> problem.variable("A", List.of(1))).hasMessageContaining("named A already");
        assertThatThrownBy(() -> problem.variable("C", Arrays.asList(1, null))).hasMessageContaining("null");
        assertThatThrownBy(() -> problem.require(Constraint.notEqual(a, foreign)))
                .hasMessage("The variable F belongs to another problem.");
        assertThatThrownBy(() -> problem.require(Constraint.notEqual(a, a))).hasMessageContaining("each once");
        assertThatThrownBy(() -> Constraint.sum(List.of(a, b), List.of(1), 2)).hasMessageContaining("one weight");
        assertThatThrownBy(() -> Constraint.table(List.of(a, b), List.of(List.of(1)))).hasMessageContaining("[1]");
        assertThatThrownBy(() -> problem.named("Z")).hasMessageContaining("no variable named Z");
        assertThat(problem).as("none of them has changed it").hasToString("A ∈ {1, 2, 3}, B ∈ {3, 1}");
    }

    @Test
    void whatIsTooLargeIsRefused() {
        Problem<Integer> large = new Problem<>();
        Domain.range(1, 2_500).forEach(number -> large.variable("v" + number, List.of(Integer.MIN_VALUE)));
        List<Integer> extremes = Collections.nCopies(4, Integer.MIN_VALUE);

        assertThatThrownBy(() -> large.variable("more", List.of(1))).hasMessageContaining("at most 2500 variables");
        assertThatThrownBy(() -> Constraint.sum(large.variables(), 0)).hasMessageContaining("at most 200 terms");
        assertThatThrownBy(() -> Domain.range(0, Integer.MAX_VALUE)).hasMessageContaining("at most a million");
        assertThatThrownBy(() -> Constraint.sum(large.variables().subList(0, 4), extremes, 0).allows(extremes))
                .hasMessageContaining("overflow");
    }

    @Test
    void aMisusedStateSaysHow() {
        State<Integer> state = problem.start();
        Variable later = problem.variable("L", List.of(1));

        assertThatThrownBy(() -> state.assign(b, 2)).hasMessage("B cannot be 2: its domain is {3, 1}.");
        assertThatThrownBy(() -> state.value(a)).hasMessageContaining("not assigned");
        assertThatThrownBy(() -> state.domain(later)).hasMessageContaining("after this state was started");
        assertThatThrownBy(() -> state.domain(new Problem<Integer>().variable("A", List.of(1))))
                .hasMessageContaining("another problem");
    }

    @Test
    void aCopyHasItsOwnDomainsAndSharesTheWork() {
        State<Integer> state = problem.start();
        state.remove(a, 2);
        State<Integer> copy = state.copy();
        copy.assign(a, 1);
        copy.assign(a, 3);

        assertThat(state).hasToString("A ∈ {1, 3}, B ∈ {3, 1}");
        assertThat(copy).hasToString("A = 3, B ∈ {3, 1}");
        assertThat(state.work()).hasToString("2 assignments and 0 checks");
        copy.unassign(a);
        assertThat(copy).hasToString(state.toString());
    }

    @Test
    void anArcPutsItsOwnValueWhereTheConstraintExpectsIt() {
        problem.require(a, b, (first, second) -> first < second);
        State<Integer> state = problem.start();

        assertThat(state.allows(problem.arcsInto(b).get(0), 1, 3)).isTrue();
        assertThat(state.allows(problem.arcsInto(a).get(0), 1, 3)).isFalse();
        state.assign(b, 3);
        assertThat(state.conflicts(a)).containsExactly(Map.entry(1, 0), Map.entry(2, 0), Map.entry(3, 1));
    }

    @Test
    void aBudgetIsNeverExceeded() {
        State<Integer> state = problem.start(2);
        state.assign(a, 1);
        state.copy().assign(b, 1);

        assertThatThrownBy(() -> state.assign(b, 3)).isInstanceOf(OutOfBudgetException.class);
        assertThat(state.work().total()).isEqualTo(2);
    }

    @Test
    void anInterruptEndsARun() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> problem.start().assign(a, 1)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aListenerHearsOfCopiesAndQueuesButNotOfSuppositions() {
        problem.require(Constraint.notEqual(a, b));
        List<String> heard = new ArrayList<>();
        State<Integer> state = problem.start(Work.UNLIMITED, new Listener<>() {
            @Override
            public void struckOut(State<Integer> changed, Variable variable, Domain<Integer> before) {
                heard.add(variable + " from " + before + " to " + changed.domain(variable));
            }

            @Override
            public void tookArc(State<Integer> revised, Arc<Integer> arc, Collection<Arc<Integer>> waiting) {
                heard.add(arc + " before " + waiting);
            }
        });

        state.copy().keep(a, value -> value == 2);
        state.supposing(b, 1).remove(a, 1);
        Queue<Arc<Integer>> queue = state.queueOf(problem.arcs());
        queue.addAll(problem.arcsInto(a));
        queue.remove();

        assertThat(heard).containsExactly("A from {1, 2, 3} to {2}", "A → B before [B → A]");
        assertThat(state.work().total()).isZero();
    }
}
