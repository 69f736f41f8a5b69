package csp.problems;

import csp.Constraint;
import csp.Domain;
import csp.Problem;
import csp.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;

/** Problems that are made by chance, for experiments and for tests. The same seed gives the same problem. */
public final class RandomProblems {
    private static final List<Comparison> COMPARISONS = List.of(
            new Comparison("%s < %s", (a, b) -> a < b),
            new Comparison("%s > %s", (a, b) -> a > b),
            new Comparison("%s ≤ %s", (a, b) -> a <= b),
            new Comparison("%s ≠ %s", (a, b) -> !a.equals(b)),
            new Comparison("%s ≠ %s", (a, b) -> !a.equals(b)),
            new Comparison("%s = %s", Integer::equals),
            new Comparison("%s + %s ≠ 5", (a, b) -> a + b != 5));

    private record Comparison(String words, BiPredicate<Integer, Integer> test) { }

    private RandomProblems() {
    }

    /**
     * A problem of binary constraints, on variables X1, X2 and so on with values from 1.
     *
     * @param density the share of the pairs of variables that have a constraint
     * @param tightness the share of the pairs of values that a constraint forbids
     */
    public static Problem<Integer> binary(int variables, int values, double density, double tightness, long seed) {
        Random random = seeded(seed);
        Problem<Integer> problem = unconstrained(variables, values);
        for (List<Integer> pair : share(pairs(variables, true), density, random)) {
            forbid(problem, pair.get(0), pair.get(1), share(pairs(values, false), tightness, random));
        }
        return problem;
    }

    /** A problem like {@link #binary}'s whose constraint graph is a tree. */
    public static Problem<Integer> tree(int variables, int values, double tightness, long seed) {
        Random random = seeded(seed);
        Problem<Integer> problem = unconstrained(variables, values);
        for (int child = 2; child <= variables; child++) {
            forbid(problem, 1 + random.nextInt(child - 1), child, share(pairs(values, false), tightness, random));
        }
        return problem;
    }

    /**
     * A problem to follow by hand: two to six variables, A, B and so on, with some of the values 1 to 4. Some pairs of
     * them have one comparison, such as {@code A < B}.
     */
    public static Problem<Integer> small(long seed) {
        Random random = seeded(seed);
        Problem<Integer> problem = new Problem<>();
        int count = 2 + random.nextInt(5);
        for (int index = 0; index < count; index++) {
            problem.variable(Character.toString('A' + index),
                    share(Domain.range(1, 4), (2 + random.nextInt(3)) / 4.0, random));
        }
        for (List<Integer> pair : share(pairs(count, true), count == 2 ? 1 : 0.3 + random.nextDouble(0.6), random)) {
            Variable first = problem.variables().get(pair.get(0) - 1);
            Variable second = problem.variables().get(pair.get(1) - 1);
            Comparison comparison = COMPARISONS.get(random.nextInt(COMPARISONS.size()));
            problem.require(Constraint.of(comparison.words().formatted(first, second), first, second,
                    comparison.test()));
        }
        return problem;
    }

    /** Seeds that are close together would give {@link Random} much the same first numbers. */
    static Random seeded(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }

    private static Problem<Integer> unconstrained(int variables, int values) {
        Problem<Integer> problem = new Problem<>();
        for (int number = 1; number <= variables; number++) {
            problem.variable("X" + number, Domain.range(1, values));
        }
        return problem;
    }

    private static void forbid(Problem<Integer> problem, int first, int second, List<List<Integer>> pairs) {
        Set<List<Integer>> forbidden = Set.copyOf(pairs);
        problem.require(Constraint.of("[X" + first + ", X" + second + "] is none of " + pairs,
                problem.named("X" + first), problem.named("X" + second), (a, b) -> !forbidden.contains(List.of(a, b))));
    }

    /** The pairs of the numbers from 1 to {@code last}: all of them, or those that rise. */
    private static List<List<Integer>> pairs(int last, boolean rising) {
        List<List<Integer>> pairs = new ArrayList<>();
        for (int first = 1; first <= last; first++) {
            for (int second = rising ? first + 1 : 1; second <= last; second++) {
                pairs.add(List.of(first, second));
            }
        }
        return pairs;
    }

    /** This share of the items, in their order. */
    private static <T> List<T> share(List<T> items, double share, Random random) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("A density or tightness is from 0 to 1, and not " + share + ".");
        }
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        Set<T> chosen = Set.copyOf(shuffled.subList(0, (int) Math.round(share * items.size())));
        return items.stream().filter(chosen::contains).toList();
    }
}
