package sudoku.grader.assignment;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.Problem;
import sudoku.runtime.child.Request;

/**
 * An assignment with its puzzles drawn: what one class, or one student's own check, is set.
 *
 * @param race the puzzles of the leaderboard; none if there is none
 * @param complete whether it has the hidden puzzles and tests too
 * @param testSeed what the hidden tests may draw their cases from
 */
public record ProblemSet(Assignment assignment, List<Problem> problems, List<Case> race, boolean complete,
        long testSeed) {
    private static final String RACE = "race";

    private static final String NO_SECRET = "public";

    public ProblemSet {
        problems = List.copyOf(problems);
        race = List.copyOf(race);
    }

    /** The part that students may see. */
    public static ProblemSet publicPartOf(Assignment assignment) {
        return draw(assignment, Optional.empty());
    }

    /** The whole of it. The same secret gives the same hidden puzzles. */
    public static ProblemSet of(Assignment assignment, String secret) {
        return draw(assignment, Optional.of(secret));
    }

    /** This set without its hidden puzzles and tests. */
    public ProblemSet publicPart() {
        List<Problem> shown = problems.stream().filter(problem -> !problem.hidden()).toList();
        return new ProblemSet(assignment, shown, race, false, 0);
    }

    /** This set with no leaderboard. */
    public ProblemSet withoutRace() {
        return new ProblemSet(assignment, problems, List.of(), complete, testSeed);
    }

    /** What asks a program to solve one of its problems. */
    public Request requestFor(Problem problem) {
        return assignment.kind().orElseThrow().requestFor(problem.puzzle(), assignment.limits().cpuTime());
    }

    private static ProblemSet draw(Assignment assignment, Optional<String> secret) {
        List<Problem> problems = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (PuzzleEntry entry : assignment.puzzles().map(Puzzles::entries).orElse(List.of())) {
            if (entry.hidden() && secret.isEmpty()) {
                continue;
            }
            for (Problem problem : problemsOf(entry, entry.hidden() ? secret : Optional.empty())) {
                if (!names.add(problem.name())) {
                    throw entry.source().mistake("there is already a puzzle called " + problem.name() + ".");
                }
                problems.add(problem);
            }
        }
        List<Case> race = List.of();
        if (assignment.race().isPresent()) {
            race = assignment.race().get().puzzles().draw(seedOf(RACE, secret), secret.isPresent());
        }
        return new ProblemSet(assignment, problems, race, secret.isPresent(), seedOf("hidden tests", secret));
    }

    /** An entry's puzzles share its points equally. */
    private static List<Problem> problemsOf(PuzzleEntry entry, Optional<String> secret) {
        List<Case> puzzles = entry.source().draw(seedOf(entry.name(), secret), secret.isPresent());
        int count = puzzles.size();
        Optional<WorkBudget> budget = entry.work().map(work -> new WorkBudget(work.steps(), work.points() / count));
        List<Problem> problems = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            problems.add(new Problem(Problem.nameOf(entry.name(), index, count), entry.name(), puzzles.get(index),
                    entry.points() / count, entry.hidden(), entry.compulsory(), budget));
        }
        return problems;
    }

    /** Each entry has a seed of its own, so adding or changing one leaves the others as they were. */
    private static long seedOf(String entry, Optional<String> secret) {
        String hash = new Fingerprint().add(secret.orElse(NO_SECRET)).add(entry).toString();
        return Long.parseUnsignedLong(hash.substring(0, 16), 16);
    }
}
