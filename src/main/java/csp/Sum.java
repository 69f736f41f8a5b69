package csp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A weighted sum of whole numbers must come to a total.
 *
 * <p>A value has support if the other terms can make up the rest. The search for that takes the heaviest term first,
 * gives up once the rest lies outside the bounds of the terms that are left, and remembers each answer.
 */
final class Sum implements Constraint<Integer> {
    /** The search goes one call deeper for each term. */
    private static final int MOST_TERMS = 200;

    private final List<Variable> scope;
    private final List<Integer> weights;
    private final long total;

    Sum(List<Variable> scope, List<Integer> weights, long total) {
        if (weights.size() != scope.size()) {
            throw new IllegalArgumentException("A sum needs one weight for each of " + scope + ", and has " + weights
                    + ".");
        }
        if (scope.size() > MOST_TERMS) {
            throw new IllegalArgumentException("A sum has at most " + MOST_TERMS + " terms, not " + scope.size() + ".");
        }
        this.scope = List.copyOf(scope);
        this.weights = List.copyOf(weights);
        this.total = total;
    }

    /** Some terms, and the totals that they can make. */
    private static final class Terms {
        private static final Terms NONE = new Terms(List.of(0L), null);

        private final List<Long> firstTerm;
        private final Terms rest;
        private final long least;
        private final long most;
        private final Map<Long, Boolean> answers = new HashMap<>();

        Terms(List<Long> firstTerm, Terms rest) {
            this.firstTerm = firstTerm;
            this.rest = rest;
            least = Math.addExact(firstTerm.stream().min(Long::compare).orElse(0L), rest == null ? 0 : rest.least);
            most = Math.addExact(firstTerm.stream().max(Long::compare).orElse(0L), rest == null ? 0 : rest.most);
        }

        boolean canMake(long wanted, Work work) {
            work.countCheck();
            if (this == NONE) {
                return wanted == 0;
            }
            return least <= wanted && wanted <= most && answers.computeIfAbsent(wanted, any ->
                    firstTerm.stream().anyMatch(amount -> rest.canMake(Math.subtractExact(wanted, amount), work)));
        }
    }

    @Override
    public List<Variable> scope() {
        return scope;
    }

    @Override
    public boolean allows(List<Integer> values) {
        return IntStream.range(0, scope.size()).mapToLong(index -> (long) weights.get(index) * values.get(index))
                .reduce(0, Math::addExact) == total;
    }

    @Override
    public Predicate<Integer> supported(State<Integer> state, Variable variable) {
        Terms others = termsBut(variable, state);
        return value -> others.canMake(Math.subtractExact(total, weightOf(variable) * value), state.work());
    }

    @Override
    public String toString() {
        List<String> terms = scope.stream().map(each -> (weightOf(each) == 1 ? "" : weightOf(each) + "·") + each)
                .toList();
        return String.join(" + ", terms).replace("+ -1·", "- ").replace("+ -", "- ") + " = " + total;
    }

    private Terms termsBut(Variable leftOut, State<Integer> state) {
        List<Variable> lightestFirst = new ArrayList<>(scope);
        lightestFirst.remove(leftOut);
        lightestFirst.sort(Comparator.comparingLong(variable -> Math.abs(weightOf(variable))));
        Terms terms = Terms.NONE;
        for (Variable variable : lightestFirst) {
            terms = new Terms(state.domain(variable).stream().map(value -> weightOf(variable) * value).toList(), terms);
        }
        return terms;
    }

    private long weightOf(Variable variable) {
        return weights.get(scope.indexOf(variable));
    }
}
