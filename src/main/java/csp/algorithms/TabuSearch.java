package csp.algorithms;

import csp.Arc;
import csp.Domain;
import csp.State;
import csp.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToIntFunction;

/**
 * Local search that can climb out of a local minimum. It may miss a solution, and can never show that there is none.
 *
 * <pre>
 * give each variable in turn a value with the fewest conflicts
 * while there is a conflict:
 *     of all the moves of a conflicted variable to another value that are not tabu,
 *         make one that leaves the fewest conflicts, even if that is more than now
 *     for the next few moves, it is tabu for that variable to go back
 * </pre>
 *
 * A tabu move is allowed after all if it leaves fewer conflicts than there have ever been.
 *
 * @param <V> the type of the values
 * @param maxMoves how many moves it makes before it gives up
 * @param seed decides ties, and how long each move is tabu
 */
public record TabuSearch<V>(int maxMoves, long seed) implements Algorithm<V> {
    /** A tabu lasts a move for each conflicted variable, and up to this many more. A fixed time would allow cycles. */
    private static final int MOST_EXTRA_MOVES = 10;

    @Override
    public Optional<State<V>> solve(State<V> given) {
        if (given.isDeadEnd()) {
            return Optional.empty();
        }
        Walk<V> walk = new Walk<>(given, new Random(seed));
        for (int move = 0; move < maxMoves; move++) {
            List<Variable> conflicted = walk.conflicted();
            if (conflicted.isEmpty()) {
                break;
            }
            walk.step(conflicted, move);
        }
        return walk.state.isSolution() ? Optional.of(walk.state) : Optional.empty();
    }

    /** A variable, and the index of a value in its domain. */
    private record Move(Variable variable, int value) { }

    /** One run. Its tables go by the index of a variable, and then of a value in that variable's given domain. */
    private static final class Walk<V> {
        private final State<V> given;
        private final State<V> state;
        private final List<Variable> free;
        private final Random random;
        private final int[] current;
        private final int[][] conflicts;
        private final long[][] tabuUntil;
        /** These two count from the number of conflicts before the first move. */
        private long level;
        private long lowestLevel;

        Walk(State<V> given, Random random) {
            this.given = given;
            this.random = random;
            state = given.copy();
            free = given.unassigned();
            current = new int[given.problem().variables().size()];
            conflicts = new int[current.length][];
            tabuUntil = new long[current.length][];
            for (Variable variable : free) {
                state.assign(variable, MinConflicts.leastConflicting(state, variable, random));
            }
            for (Variable variable : free) {
                Domain<V> values = given.domain(variable);
                current[variable.index()] = values.indexOf(state.value(variable));
                conflicts[variable.index()] = state.conflicts(variable).values().stream().mapToInt(n -> n).toArray();
                tabuUntil[variable.index()] = new long[values.size()];
            }
        }

        List<Variable> conflicted() {
            return free.stream().filter(each -> conflicts[each.index()][current[each.index()]] > 0).toList();
        }

        /** Makes a best move. If all are tabu, it lets the turn go by. */
        void step(List<Variable> conflicted, int now) {
            // A turn with no move must use up some of the budget too.
            state.work().countCheck();
            List<Move> best = bestMoves(conflicted, now);
            if (best.isEmpty()) {
                return;
            }
            Move move = best.get(random.nextInt(best.size()));
            int row = move.variable().index();
            tabuUntil[row][current[row]] = 1L + now + conflicted.size() + random.nextInt(MOST_EXTRA_MOVES + 1);
            level += changeBy(move);
            lowestLevel = Math.min(lowestLevel, level);

            countAround(move.variable(), -1);
            current[row] = move.value();
            state.assign(move.variable(), given.domain(move.variable()).get(move.value()));
            countAround(move.variable(), 1);
        }

        private List<Move> bestMoves(List<Variable> conflicted, int now) {
            List<Move> best = new ArrayList<>();
            int bestChange = Integer.MAX_VALUE;
            for (Variable variable : conflicted) {
                for (int value = 0; value < given.domain(variable).size(); value++) {
                    Move move = new Move(variable, value);
                    if (changeBy(move) > bestChange || !isAllowed(move, now)) {
                        continue;
                    }
                    if (changeBy(move) < bestChange) {
                        bestChange = changeBy(move);
                        best.clear();
                    }
                    best.add(move);
                }
            }
            return best;
        }

        private boolean isAllowed(Move move, int now) {
            int row = move.variable().index();
            boolean isTabu = now < tabuUntil[row][move.value()];
            return move.value() != current[row] && (!isTabu || level + changeBy(move) < lowestLevel);
        }

        private int changeBy(Move move) {
            int row = move.variable().index();
            return conflicts[row][move.value()] - conflicts[row][current[row]];
        }

        /** Adds what the variable's constraints give to its neighbours' counts, or takes it away. No others change. */
        private void countAround(Variable moved, int sign) {
            for (Arc<V> arc : state.problem().arcsInto(moved)) {
                if (!given.isAssigned(arc.variable())) {
                    ToIntFunction<V> conflictsOf = arc.constraint().conflicts(state, arc.variable());
                    Domain<V> values = given.domain(arc.variable());
                    for (int value = 0; value < values.size(); value++) {
                        conflicts[arc.variable().index()][value] += sign * conflictsOf.applyAsInt(values.get(value));
                    }
                }
            }
        }
    }
}
