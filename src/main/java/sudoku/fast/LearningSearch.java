package sudoku.fast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Search for the large boards on which an early wrong guess traps {@link Explorer}. Each contradiction teaches it a
 * clause, so that it never meets the same one again. Now and then it takes all its guesses back, and starts afresh with
 * what it has learned. SAT solvers call this conflict-driven clause learning.
 */
final class LearningSearch {
    private static final int CONTRADICTIONS_PER_RUN = 100;
    private static final int FIRST_CAPACITY = 2_000;
    private static final int MORE_CAPACITY = 300;

    private final Choices choices;
    private final Trail trail;
    private final Clauses clauses;
    private final Activity activity;
    private final Blame blame;
    private final int[][] rivals;
    /** For each candidate, the reason for crossing out its rivals. */
    private final int[][] whenPlaced;
    private final List<Learned> learned = new ArrayList<>();
    private int capacity = FIRST_CAPACITY;
    private int deduced;
    private long guesses;
    private boolean exhausted;

    /** A clause is the more useful, the fewer guesses its literals depend on. */
    private record Learned(int[] clause, long guesses) { }

    /** Takes each cell's digits, as bits from the lowest. Each cell must have one, and each unit each digit. */
    LearningSearch(int[] masks) {
        choices = new Choices(masks);
        int candidates = choices.candidates();
        trail = new Trail(candidates);
        clauses = new Clauses(trail, candidates);
        activity = new Activity(candidates);
        blame = new Blame(trail, activity, candidates);
        rivals = IntStream.range(0, candidates).mapToObj(choices::rivalsOf).toArray(int[][]::new);
        whenPlaced = IntStream.range(0, candidates).mapToObj(each -> new int[] {Trail.crossedOut(each)})
                .toArray(int[][]::new);
        for (int[] choice : choices.all()) {
            require(Arrays.stream(choice).map(Trail::placed).toArray());
        }
    }

    long guesses() {
        return guesses;
    }

    /** Finds a solution that it has not found before, and writes it. False means that there is none. */
    boolean next(byte[] digits) {
        for (int run = 1; !exhausted; run++) {
            // Runs of 1, 2, 1, 4, 1, 2, 1, 8 and so on times the least: mostly short, and a few of any length.
            if (search((long) CONTRADICTIONS_PER_RUN * Integer.lowestOneBit(run))) {
                IntStream.range(0, choices.candidates()).filter(each -> trail.holds(Trail.placed(each)))
                        .forEach(each -> choices.write(each, digits));
                int[] another = IntStream.range(0, trail.size()).map(trail::at)
                        .filter(literal -> trail.reasonFor(literal).length == 0).map(literal -> literal ^ 1).toArray();
                backTo(0);
                require(another);
                return true;
            }
            backTo(0);
            forgetTheLeastUseful();
        }
        return false;
    }

    /** Whether it reaches a solution within so many contradictions. */
    private boolean search(long patience) {
        for (long left = patience; left > 0;) {
            Optional<int[]> contradiction = deduce();
            if (contradiction.isEmpty()) {
                if (trail.size() == choices.candidates()) {
                    return true;
                }
                guess();
            } else if (trail.level() == 0) {
                exhausted = true;
                return false;
            } else {
                learn(blame.clauseFor(contradiction.get()));
                left--;
            }
        }
        return false;
    }

    private Optional<int[]> deduce() {
        while (deduced < trail.size()) {
            int literal = trail.at(deduced++);
            int candidate = Trail.candidateOf(literal);
            if (literal == Trail.placed(candidate)) {
                for (int rival : rivals[candidate]) {
                    if (trail.isOpen(rival)) {
                        trail.add(Trail.crossedOut(rival), whenPlaced[candidate]);
                    } else if (trail.holds(Trail.placed(rival))) {
                        return Optional.of(new int[] {Trail.crossedOut(candidate), Trail.crossedOut(rival)});
                    }
                }
            }
            Optional<int[]> contradiction = clauses.afterFailureOf(literal ^ 1);
            if (contradiction.isPresent()) {
                return contradiction;
            }
        }
        return Optional.empty();
    }

    private void guess() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The solver was interrupted.");
        }
        int candidate = activity.take();
        while (!trail.isOpen(candidate)) {
            candidate = activity.take();
        }
        // Placing a candidate settles far more than crossing it out does.
        trail.guess(Trail.placed(candidate));
        guesses++;
    }

    /** Goes back to where the clause would first have forced its first literal, and lets it. */
    private void learn(int[] clause) {
        long levels = Arrays.stream(clause).map(trail::levelOf).distinct().count();
        backTo(clause.length == 1 ? 0 : trail.levelOf(clause[1]));
        if (clause.length > 1) {
            clauses.add(clause);
            learned.add(new Learned(clause, levels));
        }
        trail.add(clause[0], clause);
        activity.fade();
    }

    /** Adds a clause for good. No guess may stand, and none of its literals may have failed in a deduction. */
    private void require(int[] clause) {
        if (clause.length > 1) {
            clauses.add(clause);
        } else if (clause.length == 0 || trail.fails(clause[0])) {
            exhausted = true;
        } else if (!trail.holds(clause[0])) {
            trail.add(clause[0], clause);
        }
    }

    private void backTo(int level) {
        trail.backTo(level, literal -> activity.offer(Trail.candidateOf(literal)));
        deduced = Math.min(deduced, trail.size());
    }

    private void forgetTheLeastUseful() {
        if (learned.size() > capacity) {
            learned.sort(Comparator.comparingLong(Learned::guesses));
            List<Learned> worse = learned.subList(learned.size() / 2, learned.size());
            clauses.removeAll(worse.stream().map(Learned::clause).collect(Collectors.toSet()));
            worse.clear();
            capacity += MORE_CAPACITY;
        }
    }
}
