package csp.algorithms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import csp.Problem;
import csp.State;
import csp.problems.MapColouring;
import csp.problems.Queens;
import csp.problems.RegionMap;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The textbook's worked examples on the map of Australia, and how runs end. */
class AlgorithmsTest {
    private final Problem<String> australia = new MapColouring(RegionMap.AUSTRALIA, 3);
    private final State<String> state = australia.start();

    @Test
    void theHeuristicsChooseAsTheTextbookSays() {
        assertThat(VariableOrder.<String>degree().next(state)).hasToString("SA");
        assign("WA", "red");
        assign("NT", "green");

        assertThat(VariableOrder.<String>mrv().next(state)).hasToString("SA");
        assertThat(ValueOrder.<String>leastConstraining().values(state, australia.named("Q")))
                .containsExactly("red", "blue");
    }

    @Test
    void arcConsistencySeesADeadEndThatForwardCheckingMisses() {
        assign("WA", "red");
        assign("Q", "green");

        assertThat(state.toString()).contains("NT ∈ {blue}, SA ∈ {blue}");
        assertThat(ArcConsistency.establish(state)).isFalse();
    }

    @Test
    void southAustraliaIsACutset() {
        assertThat(CutsetConditioning.cutset(state)).containsExactly(australia.named("SA"));
        assertThatThrownBy(() -> new TreeSolver<String>().run(australia)).hasMessageContaining("has a cycle");
    }

    @Test
    void aRunSaysHowItEndedAndWhatItCost() {
        assertThat(new Backtracker<String>().run(australia).toString()).startsWith("Solved with 7 assignments and ");
        assertThat(new Backtracker<Integer>().run(Queens.pairwise(3)).toString()).startsWith("No solution found");

        Outcome<Integer> cutShort = new Backtracker<Integer>().run(Queens.pairwise(20), 1000);
        assertThat(cutShort.outOfBudget()).isTrue();
        assertThat(cutShort.work().total()).isEqualTo(1000);
    }

    @Test
    void aFaultInAStudentsOwnPartIsNamed() {
        Algorithm<String> boastful = Optional::of;
        Backtracker<String> stubborn =
                new Backtracker<>(any -> australia.named("WA"), ValueOrder.asGiven(), Inference.none());

        assertThatThrownBy(() -> boastful.run(australia)).hasMessageContaining("is no solution");
        assertThatThrownBy(() -> stubborn.run(australia)).hasMessageContaining("chose WA, and must choose");
        assertThatThrownBy(() -> new Backtracker<String>(VariableOrder.first(), (any, region) -> List.of("red"),
                Inference.none()).run(australia)).hasMessageContaining("must give each of {red, green, blue} once");
    }

    @Test
    void anInferenceMayAssignWhatIsForced() {
        Inference<Integer> singles = (queens, assigned) -> {
            boolean possible = Inference.<Integer>forwardChecking().infer(queens, assigned);
            queens.unassigned().stream().filter(queen -> queens.domain(queen).size() == 1)
                    .forEach(queen -> queens.assign(queen, queens.domain(queen).get(0)));
            return possible;
        };

        assertThat(new Backtracker<>(VariableOrder.first(), ValueOrder.asGiven(), singles)
                .count(Queens.pairwise(8).start())).isEqualTo(92);
    }

    @Test
    void aStateWithAnEmptyDomainHasNoSolution() {
        assign("T", "red");
        state.remove(australia.named("T"), "red");

        assertThat(ArcConsistency.establish(state)).isFalse();
        assertThat(List.<Algorithm<String>>of(new Backtracker<>(), new MinConflicts<>(99, 1),
                new CutsetConditioning<>()))
                .allMatch(algorithm -> algorithm.solve(state).isEmpty());
    }

    @Test
    void minConflictsPlacesAThousandQueensInAFewRepairs() {
        Outcome<Integer> outcome = new MinConflicts<Integer>(300, 1).run(Queens.allDifferent(1000));

        assertThat(outcome.solution()).isPresent();
    }

    private void assign(String region, String colour) {
        state.assign(australia.named(region), colour);
        Inference.<String>forwardChecking().infer(state, australia.named(region));
    }
}
