package csp.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import csp.MadeUpProblems;
import csp.Objective;
import csp.State;
import csp.Variable;
import csp.Work;
import csp.algorithms.Backtracker;
import csp.algorithms.Best;
import csp.algorithms.BranchAndBound;
import csp.algorithms.Inference;
import csp.algorithms.MinConflicts;
import csp.algorithms.TabuSearch;
import csp.algorithms.ValueOrder;
import csp.algorithms.VariableOrder;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphColouringTest {
    private static final Backtracker<Integer> SEARCH = new Backtracker<>(VariableOrder.mrvThenDegree(),
            ValueOrder.asGiven(), Inference.breakingSymmetry(Inference.forwardChecking()));

    @Test
    void readsDimacsAsPublicFilesHaveIt() {
        Graph graph = Graph.parse("c A path\r\nc\r\n\r\np col 4 4\r\ne 1 2\r\n e\t2  1 \r\nc more\r\ne 3 2\r\ne 2 3");

        assertThat(graph).hasToString("vertices 1 to 4 with the edges [1-2, 2-3]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            c nothing               | no line "p edge
            e 1 2                   | Line 1 should be "p edge
            p edge 99999999999 1    | Line 1 should be "p edge
            p edge 2 1;e 1          | Line 2 should be "e VERTEX VERTEX", and is "e 1"
            p edge 2 1;p edge 2 1   | Line 2 should be "e
            p edge 2 1;e 0 1        | The edge 0-1 leaves the graph
            p edge 2 1;e 1 3        | The edge 1-3 leaves the graph
            p edge 2 1;e 2 2        | vertex 2 to itself
            p edge 999999999 0      | at most 2500 variables
            """)
    void saysWhatIsWrongWithAFile(String lines, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> new GraphColouring(Graph.parse(lines.replace(';', '\n'))))
                .withMessageContaining(message);
    }

    @Test
    void withTheSymmetryBrokenAndACliqueItFindsTheFewestColoursOfBruteForce() {
        for (int seed = 0; seed < 60; seed++) {
            GraphColouring problem = new GraphColouring(Graph.random(seed % 7, 0.5, seed));
            int fewest = MadeUpProblems.solutionsWithin(problem.start()).stream()
                    .mapToInt(colours -> Set.copyOf(colours).size()).min().orElseThrow();

            assertThat(minimised(problem, Work.UNLIMITED).cost()).isEqualTo(fewest);
        }
    }

    @Test
    void breakingTheSymmetryLeavesOneColouringOfEachFamily() {
        // Five things can be shared out among groups in 52 ways. In 37 of those, two given things are apart.
        assertThat(SEARCH.count(new GraphColouring(new Graph(5, List.of()), 5).start())).isEqualTo(52);
        assertThat(SEARCH.count(new GraphColouring(Graph.parse("p edge 5 1\ne 2 4"), 5).start())).isEqualTo(37);
    }

    @Test
    void breakingTheSymmetryKeepsToWhatIsAssigned() {
        State<Integer> state = new GraphColouring(Graph.parse("p edge 2 0"), 4).start();
        state.assign(state.problem().named("V1"), 3);

        assertThat(SEARCH.solutions(state, 9)).map(MadeUpProblems::valuesOf)
                .containsExactly(List.of(3, 1), List.of(3, 3));
    }

    @Test
    void thereIsNoSymmetryToBreakWhereDomainsDiffer() {
        GraphColouring problem = new GraphColouring(Graph.parse("p edge 1 0"), 2);
        problem.variable("other", List.of(1));

        assertThatIllegalArgumentException().isThrownBy(() -> SEARCH.run(problem)).withMessageContaining("other");
    }

    @Test
    void aCliqueIsAllJoinedAndCannotGrow() {
        for (int seed = 0; seed < 30; seed++) {
            GraphColouring problem = new GraphColouring(Graph.random(1 + seed, 0.6, seed));
            List<Variable> clique = problem.clique();

            assertThat(clique).doesNotHaveDuplicates().allMatch(vertex ->
                    problem.neighbours(vertex).stream().filter(clique::contains).count() == clique.size() - 1);
            assertThat(problem.variables()).noneMatch(vertex -> problem.neighbours(vertex).containsAll(clique));
        }
    }

    @Test
    void aRunThatIsOutOfBudgetKeepsItsBestAndProvesNothing() {
        GraphColouring problem = new GraphColouring(Graph.random(30, 0.5, 1));
        Best<Integer> whole = minimised(problem, Work.UNLIMITED);

        Best<Integer> nearly = minimised(problem, whole.work().total() - 1);
        Best<Integer> none = minimised(problem, 10);

        assertThat(minimised(problem, whole.work().total()).toString()).startsWith("Cost 7, proved best");
        assertThat(nearly.toString()).startsWith("Cost 7, not proved best");
        assertThat(nearly.solution().orElseThrow().isSolution()).isTrue();
        assertThat(none.toString()).startsWith("No solution yet");
        assertThatIllegalStateException().isThrownBy(none::cost);
        assertThat(minimised(new GraphColouring(problem.graph(), 6), Work.UNLIMITED).toString())
                .startsWith("No solution exists");
    }

    @Test
    void tabuSearchColoursAGraphOnWhichMinConflictsSticks() {
        GraphColouring problem = new GraphColouring(Graph.random(100, 0.5, 1), 17);

        assertThat(new TabuSearch<Integer>(10_000, 1).run(problem, 1_000_000).solution()).isPresent();
        assertThat(new MinConflicts<Integer>(10_000, 1).run(problem, 1_000_000).solution()).isEmpty();
    }

    @Test
    void tabuSearchThatHasNoMoveStillKeepsToItsBudget() {
        GraphColouring problem = new GraphColouring(Graph.random(2, 1, 1), 1);

        assertThat(new TabuSearch<Integer>(Integer.MAX_VALUE, 1).run(problem, 100).outOfBudget()).isTrue();
    }

    private static Best<Integer> minimised(GraphColouring problem, long budget) {
        Objective<Integer> colours = problem.highestColour().atLeast(problem.clique().size());
        return new BranchAndBound<>(SEARCH, colours).run(problem, budget);
    }
}
