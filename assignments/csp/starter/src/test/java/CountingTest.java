import static org.junit.jupiter.api.Assertions.assertEquals;

import csp.Problem;
import csp.State;
import csp.Variable;
import csp.algorithms.Backtracker;
import csp.problems.RandomProblems;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CountingTest {
    private static final long BUDGET = 1_000_000;
    private static final int PARTS = 30;

    private final Random random = Trials.random();

    @Test
    void isRight() {
        for (Problem<Integer> problem : Trials.smallProblems()) {
            BigInteger yours = Trials.call(problem, () -> Counting.count(problem.start()));
            BigInteger known = countOf(problem.start());

            Trials.require(known.equals(yours), () -> "It counted " + yours + ", and there are " + known + ".",
                    problem);
        }
    }

    @Test
    void keepsToTheBudget() {
        List<Problem<Integer>> parts = Stream.generate(() -> RandomProblems.binary(5, 3, 0.6, 0.2, random.nextLong()))
                .filter(part -> Stream.of(1, 2).allMatch(value -> countWith(part, value).signum() > 0))
                .limit(PARTS).toList();

        Workload apart = new Workload();
        parts.forEach(part -> apart.requireAllOf(part, copies(part.variables(), part, apart)));
        assertEquals(product(parts.stream().map(part -> countOf(part.start()))),
                apart.within(BUDGET, "30 small problems that share no variable", Counting::count),
                "The count of 30 small problems that share no variable");

        Workload joined = new Workload();
        Variable hub = joined.variable(List.of(1, 2));
        for (Problem<Integer> part : parts) {
            List<Variable> variables = new ArrayList<>(List.of(hub));
            variables.addAll(copies(part.variables().subList(1, part.variables().size()), part, joined));
            joined.requireAllOf(part, variables);
        }
        assertEquals(Stream.of(1, 2).map(value -> product(parts.stream().map(part -> countWith(part, value))))
                        .reduce(BigInteger.ZERO, BigInteger::add),
                joined.within(BUDGET, "30 small problems that share just their first variable", Counting::count),
                "The count of 30 small problems that share just their first variable");
    }

    private static List<Variable> copies(List<Variable> variables, Problem<Integer> part, Workload workload) {
        return variables.stream().map(each -> workload.variable(part.domain(each))).toList();
    }

    private static BigInteger countWith(Problem<Integer> part, int firstValue) {
        return countOf(part.start().supposing(part.variables().get(0), firstValue));
    }

    private static BigInteger countOf(State<Integer> state) {
        return BigInteger.valueOf(new Backtracker<Integer>().count(state));
    }

    private static BigInteger product(Stream<BigInteger> factors) {
        return factors.reduce(BigInteger.ONE, BigInteger::multiply);
    }
}
