package csp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Variables, each with a domain, and constraints on them. Solving never changes a problem: algorithms work on a
 * {@link State}.
 *
 * <pre>{@code
 * Problem<Integer> problem = new Problem<>();
 * Variable x = problem.variable("x", Domain.range(1, 9));
 * Variable y = problem.variable("y", Domain.range(1, 9));
 * problem.require(x, y, (a, b) -> a * b == 12);
 * problem.require(Constraint.sum(List.of(x, y), 8));
 * new Backtracker<Integer>().run(problem);          // x = 2, y = 6
 * }</pre>
 *
 * @param <V> the type of the values. Where variables differ in type, use one that they share.
 */
public class Problem<V> {
    /** A search goes one call deeper for each variable. */
    private static final int MOST_VARIABLES = 2_500;

    private final List<Variable> variables = new ArrayList<>();
    private final List<Variable> readOnlyVariables = Collections.unmodifiableList(variables);
    private final Map<String, Variable> byName = new HashMap<>();
    private final List<Domain<V>> domains = new ArrayList<>();
    private final List<Constraint<V>> constraints = new ArrayList<>();
    private final List<Arc<V>> arcs = new ArrayList<>();
    private final List<Links<V>> links = new ArrayList<>();

    /** Adds a variable that may take any of these values. */
    public final Variable variable(String name, List<? extends V> values) {
        if (byName.containsKey(name)) {
            throw new IllegalArgumentException("The problem has a variable named " + name + " already.");
        }
        if (variables.size() == MOST_VARIABLES) {
            throw new IllegalArgumentException("A problem has at most " + MOST_VARIABLES + " variables.");
        }
        if (values.isEmpty()) {
            throw new IllegalArgumentException("The variable " + name + " has an empty domain. Give it a value.");
        }
        Variable variable = new Variable(this, variables.size(), name);
        domains.add(Domain.of(values));
        variables.add(variable);
        byName.put(name, variable);
        links.add(new Links<>(variable));
        return variable;
    }

    /** The variable that has this name. */
    public final Variable named(String name) {
        if (!byName.containsKey(name)) {
            throw new IllegalArgumentException("The problem has no variable named " + name + ".");
        }
        return byName.get(name);
    }

    /** Adds a constraint. */
    public final void require(Constraint<V> constraint) {
        List<Variable> scope = constraint.scope();
        if (scope.isEmpty() || Set.copyOf(scope).size() < scope.size()) {
            throw new IllegalArgumentException("A constraint needs one or more variables, each once, and this has "
                    + scope + ".");
        }
        scope.forEach(variable -> variable.indexIn(this));
        constraints.add(constraint);
        scope.forEach(variable -> arcs.add(new Arc<>(variable, constraint, arcs.size())));
        List<Arc<V>> added = List.copyOf(arcs.subList(arcs.size() - scope.size(), arcs.size()));
        scope.forEach(variable -> links.get(variable.index()).add(added));
    }

    /** Adds a constraint on one variable. */
    public final void require(Variable variable, Predicate<V> test) {
        require(List.of(variable), values -> test.test(values.get(0)));
    }

    /** Adds a constraint on two variables. Compare objects, also {@code Integer}s, with {@code equals}. */
    public final void require(Variable first, Variable second, BiPredicate<V, V> test) {
        require(Constraint.of("a rule on [" + first + ", " + second + "]", first, second, test));
    }

    /** Adds a constraint on any number of variables. The test gets their values in the order of the scope. */
    public final void require(List<Variable> scope, Predicate<List<V>> test) {
        require(Constraint.of("a rule on " + scope, scope, test));
    }

    /** The variables, in the order in which they were added. */
    public final List<Variable> variables() {
        return readOnlyVariables;
    }

    /** The values that the variable starts with. */
    public final Domain<V> domain(Variable variable) {
        return domains.get(variable.indexIn(this));
    }

    /** The constraints, in the order in which they were added. */
    public final List<Constraint<V>> constraints() {
        return Collections.unmodifiableList(constraints);
    }

    /** The constraints whose scope has the variable. */
    public final List<Constraint<V>> constraintsOn(Variable variable) {
        return links.get(variable.indexIn(this)).constraints();
    }

    /** The variables that share a constraint with this one: its neighbours in the constraint graph. */
    public final List<Variable> neighbours(Variable variable) {
        return links.get(variable.indexIn(this)).neighbours();
    }

    /** An arc for each variable of each constraint. */
    public final List<Arc<V>> arcs() {
        return Collections.unmodifiableList(arcs);
    }

    /** The arcs from its neighbours to this variable. They may lose support when it loses a value. */
    public final List<Arc<V>> arcsInto(Variable variable) {
        return links.get(variable.indexIn(this)).arcsInto();
    }

    /** A state in which nothing is assigned or struck out, and no work has been done. */
    public final State<V> start() {
        return start(Work.UNLIMITED);
    }

    /** A first state, with a budget for the assignments and checks that are made on it and its copies. */
    public final State<V> start(long budget) {
        return start(budget, new Listener<>() { });
    }

    /** A first state with a budget and a listener. */
    public final State<V> start(long budget, Listener<V> listener) {
        return new State<>(this, domains, new Work(budget), listener);
    }

    /** The domains and the constraints: {@code A ∈ {1, 2}, B ∈ {1, 2}; A < B}. */
    @Override
    public String toString() {
        return Stream.concat(Stream.of(start()), constraints.stream()).map(String::valueOf)
                .collect(Collectors.joining("; "));
    }
}
