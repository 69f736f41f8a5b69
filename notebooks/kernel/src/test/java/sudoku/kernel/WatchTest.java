package sudoku.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import csp.Constraint;
import csp.Objective;
import csp.Problem;
import csp.State;
import csp.Variable;
import csp.algorithms.ArcConsistency;
import csp.algorithms.Backtracker;
import csp.algorithms.BranchAndBound;
import csp.algorithms.Inference;
import csp.algorithms.MinConflicts;
import csp.algorithms.ValueOrder;
import csp.algorithms.VariableOrder;
import csp.problems.Graph;
import csp.problems.GraphColouring;
import csp.problems.MapColouring;
import csp.problems.Queens;
import csp.problems.RandomProblems;
import csp.problems.RegionMap;
import csp.problems.SudokuProblem;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import sudoku.kernel.scene.Film;
import sudoku.kernel.scene.Recorder;
import sudoku.kernel.view.View;
import sudoku.runtime.scene.ProblemPicture;

/** Pictures and replays of any constraint problem. */
class WatchTest {
    @Test
    void aSearchOnCopiesShowsItsBacktracking() {
        assertThat(framesOf(Queens.pairwise(4), state -> new Backtracker<Integer>().solve(state)))
                .extracting(Film.Frame::caption).startsWith("Before the first step.", "Assign Q1 = 1.",
                        "Assign Q2 = 3.", "Backtrack: take back Q2 = 3.", "Assign Q2 = 4.", "Assign Q3 = 2.",
                        "Backtrack: take back Q1 = 1, Q2 = 4, Q3 = 2.", "Assign Q1 = 2.");
    }

    @Test
    void arcConsistencyShowsEachArcItsQueueAndWhatIsStruckOut() {
        Problem<Integer> problem = new Problem<>();
        problem.require(problem.variable("A", List.of(1, 2)), problem.variable("B", List.of(1, 2)), (a, b) -> a < b);

        assertThat(framesOf(problem, ArcConsistency::establish)).map(frame -> frame.caption() + " " + frame.note())
                .endsWith("Revise A → B, for a rule on [A, B]. In the queue: B → A.",
                        "Strike 2 out of A. In the queue: B → A.",
                        "Revise B → A, for a rule on [A, B]. The queue is empty.",
                        "Strike 1 out of B. The queue is empty.");
    }

    @Test
    void theValuesThatAHeuristicTriesOutAreNoStepsOfTheSearch() {
        VariableOrder<Integer> variables = state -> {
            state.unassigned().forEach(queen -> state.copy().assign(queen, 1));
            return state.unassigned().get(0);
        };
        ValueOrder<Integer> values = (state, queen) -> {
            state.assign(queen, 1);
            state.unassign(queen);
            state.domain(queen).forEach(row -> state.copy().assign(queen, row));
            return state.domain(queen);
        };

        assertThat(framesOf(Queens.pairwise(4), new Backtracker<>(variables, values, Inference.none())::solve))
                .isEqualTo(framesOf(Queens.pairwise(4), new Backtracker<Integer>()::solve));
    }

    @Test
    void theLabelOfTheConstraintThatIsRevisedLiesOverTheArrow() {
        Problem<Integer> problem = new Problem<>();
        problem.require(Constraint.notEqual(problem.variable("A", List.of(1)), problem.variable("B", List.of(2))));
        Recorder<Integer> recorder = new Recorder<>(problem);
        ArcConsistency.establish(recorder.start());

        assertThat(recorder.film().drawings()).filteredOn(drawing -> drawing.contains("rotate(")).hasSize(2)
                .allMatch(arrow -> arrow.endsWith(">A ≠ B</text>"));
    }

    @Test
    void branchAndBoundShowsEachImprovementEachCutAndTheBestAtTheEnd() {
        Problem<Integer> problem = new Problem<>();
        problem.variable("A", List.of(2, 1, 3));
        BranchAndBound<Integer> search = new BranchAndBound<>(new Backtracker<>(), Objective.sum((a, value) -> value));

        assertThat(framesOf(problem, search::minimise)).map(frame -> frame.caption() + "|" + frame.note())
                .filteredOn(words -> !words.contains("A = ")).containsExactly("Before the first step.|",
                        "A new best: this solution costs 2. Now only a cheaper one will do.|Best cost so far: 2.",
                        "A new best: this solution costs 1. Now only a cheaper one will do.|Best cost so far: 1.",
                        "Cut this branch: any solution in it costs at least 3.|Best cost so far: 1.",
                        "The end. This was the best solution.|");
        assertThat(Notebook.watch(problem, search::minimise).text()).startsWith("A = 1\nBest cost: 1. That took");
    }

    @Test
    void anImprovementIsShownEvenAfterTheStepsThatAreKept() {
        Problem<Integer> problem = new Problem<>();
        Variable a = problem.variable("A", List.of(1, 2));

        List<Film.Frame> frames = framesOf(problem, state -> {
            for (int turn = 0; turn < 4_000; turn++) {
                state.assign(a, 1);
            }
            state.reportBest(7);
        });

        assertThat(frames.get(frames.size() - 2)).extracting(Film.Frame::number, Film.Frame::note)
                .containsExactly(4_001L, "Best cost so far: 7.");
    }

    @Test
    void aColouringMarksJustTheEdgesThatHaveAConflict() {
        State<Integer> state = new GraphColouring(Graph.parse("p edge 3 2\ne 1 2\ne 2 3"), 2).start();
        state.unassigned().forEach(vertex -> state.assign(vertex, vertex.index() == 0 ? 2 : 1));

        assertThat(Jsoup.parse(ProblemPicture.of(state).toSvg()).select(".part > path")).hasSize(1);
    }

    @Test
    void watchingChangesNoCount() {
        MinConflicts<Integer> repairing = new MinConflicts<>(50, 17);

        assertThat(Notebook.watch(Queens.pairwise(8), repairing::solve).text())
                .contains("Solved. That took " + repairing.run(Queens.pairwise(8)).work());
    }

    @Test
    void aLongRunKeepsItsStartAndItsEndInALittleRoom() {
        View view = Notebook.watch(SudokuProblem.pairwise("1" + ".".repeat(80)), state -> {
            for (int turn = 0; turn < 20; turn++) {
                ArcConsistency.establish(state);
            }
        });

        assertThat(view.html()).hasSizeLessThan(2_000_000).contains("steps are kept one by one");
        assertThat(view.text()).contains("Variables still open: 80.");
    }

    @Test
    void aRunThatThrowsCanBeWatchedUpToThatPoint() {
        Problem<String> map = new MapColouring(RegionMap.AUSTRALIA, 3);

        assertThat(Notebook.watch(map, state -> {
            state.assign(map.named("WA"), "red");
            state.assign(map.named("NT"), "pink");
        }).text()).contains("NT cannot be pink", "1. Assign WA = red.");
    }

    @Test
    void namesAndValuesStayText() {
        Problem<String> problem = new Problem<>();
        problem.variable("<b>'", List.of("</script>", "\"><i>"));

        View view = Notebook.watch(problem, state -> state.assign(problem.named("<b>'"), "</script>"));

        assertThat(view.html()).doesNotContain("<i>", "<b>'");
        assertThat(Jsoup.parse(view.html()).select(".part text").eachText()).contains("<b>'", "</script>");
    }

    @Test
    void noTwoBoxesOfAGraphOverlapAndItIsTheSameEachTime() {
        for (int seed = 0; seed < 10; seed++) {
            Problem<Integer> problem = RandomProblems.binary(3 + 2 * seed, 4, 0.2, 0.2, seed);
            String svg = ProblemPicture.of(problem).toSvg();
            List<Element> boxes = Jsoup.parse(svg).select(".part > rect");

            assertThat(boxes).hasSameSizeAs(problem.variables())
                    .allMatch(box -> boxes.stream().filter(other -> overlap(box, other)).count() == 1);
            assertThat(ProblemPicture.of(problem).toSvg()).isEqualTo(svg);
        }
    }

    @Test
    void aSmallTreeHangsFromItsFirstVariable() {
        Problem<Integer> tree = new Problem<>();
        tree.variable("X0", List.of(1, 2));
        for (int child = 1; child < 7; child++) {
            tree.require(Constraint.notEqual(tree.named("X" + (child - 1) / 2),
                    tree.variable("X" + child, List.of(1, 2))));
        }

        List<Integer> tops = Jsoup.parse(ProblemPicture.of(tree).toSvg()).select(".part > rect").stream()
                .map(box -> Integer.parseInt(box.attr("y"))).toList();

        assertThat(tops).isSorted();
        assertThat(Set.copyOf(tops)).hasSize(3);
    }

    @Test
    void aGraphThatIsTooLargeSaysSo() {
        assertThat(Notebook.graphOf(Queens.allDifferent(200)).toSvg())
                .contains("200 variables and 3 constraints: too many to draw.");
        assertThat(ProblemPicture.of(new Problem<Integer>()).toSvg()).contains("nothing to draw");
    }

    private static boolean overlap(Element a, Element b) {
        return overlap(a, b, "x", "width") && overlap(a, b, "y", "height");
    }

    private static boolean overlap(Element a, Element b, String start, String length) {
        int apart = Integer.parseInt(b.attr(start)) - Integer.parseInt(a.attr(start));
        return apart < Integer.parseInt(a.attr(length)) && -apart < Integer.parseInt(b.attr(length));
    }

    private static <V> List<Film.Frame> framesOf(Problem<V> problem, Consumer<State<V>> algorithm) {
        Recorder<V> recorder = new Recorder<>(problem);
        algorithm.accept(recorder.start());
        return recorder.film().frames();
    }
}
