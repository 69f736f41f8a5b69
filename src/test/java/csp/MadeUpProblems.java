package csp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Small problems with constraints of every kind and arity, and their solutions by brute force. */
public final class MadeUpProblems {
    private MadeUpProblems() {
    }

    /** One to five variables with some of the values -1 to 3, and up to five constraints. */
    public static Problem<Integer> mixed(long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Problem<Integer> problem = new Problem<>();
        for (int count = 1 + random.nextInt(5); count > 0; count--) {
            problem.variable("v" + count, someOf(Domain.range(-1, 3), 1 + random.nextInt(2), random));
        }
        for (int count = random.nextInt(6); count > 0; count--) {
            problem.require(constraintOn(someOf(problem.variables(), 1, random), random));
        }
        return problem;
    }

    /** Each way to give the variables one of their values. */
    public static List<List<Integer>> combinations(List<Variable> variables,
            Function<Variable, List<Integer>> valuesOf) {
        List<List<Integer>> all = List.of(List.of());
        for (Variable variable : variables) {
            all = all.stream().flatMap(start -> valuesOf.apply(variable).stream()
                    .map(value -> Stream.concat(start.stream(), Stream.of(value)).toList())).toList();
        }
        return all;
    }

    /** The solutions within the state's domains, by generate-and-test. */
    public static List<List<Integer>> solutionsWithin(State<Integer> state) {
        return combinations(state.problem().variables(), state::domain).stream()
                .filter(values -> state.problem().constraints().stream().allMatch(constraint ->
                        constraint.allows(constraint.scope().stream().map(each -> values.get(each.index())).toList())))
                .toList();
    }

    /** The values of a complete state. */
    public static List<Integer> valuesOf(State<Integer> state) {
        return state.problem().variables().stream().map(state::value).toList();
    }

    private static Constraint<Integer> constraintOn(List<Variable> scope, Random random) {
        List<Integer> weights = random.ints(scope.size(), -3, 4).boxed().toList();
        int number = random.nextInt(4);
        return switch (random.nextInt(scope.size() == 1 ? 5 : 7)) {
            case 0 -> Constraint.allDifferent(scope);
            case 1 -> Constraint.allDifferent(scope, (variable, value) -> Math.abs(value - variable.index()));
            case 2 -> Constraint.sum(scope, weights, number);
            case 3 -> Constraint.table(scope, combinations(scope, any -> Domain.range(-1, 3)).stream()
                    .filter(any -> random.nextBoolean()).toList());
            case 4 -> Constraint.of("hash", scope, values -> Math.floorMod(values.hashCode(), 4) != number);
            case 5 -> Constraint.notEqual(scope.get(0), scope.get(1));
            default -> Constraint.of("near", scope.get(0), scope.get(1), (a, b) -> a < b + number);
        };
    }

    private static <T> List<T> someOf(List<T> items, int least, Random random) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, least + random.nextInt(items.size() - least + 1));
    }
}
