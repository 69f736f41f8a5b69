package sudoku.grader.assignment;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.grader.child.Request;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.Problem;

/**
 * An assignment with its puzzles drawn: what one class, or one student's own check, is set.
 *
 * @param race the puzzles of the leaderboard; none if there is none
 * @param complete whether it has the hidden puzzles and tests too
 * @param testSeed what the hidden tests may draw their cases from
 */
public record Paper(Assignment assignment, List<Problem> problems, List<Case> race, boolean complete, long testSeed) {
    static final String RACE = "race";

    private static final String NO_SECRET = "public";

    public Paper {
        problems = List.copyOf(problems);
        race = List.copyOf(race);
    }

    /** The part that students may see. */
    public static Paper publicPartOf(Assignment assignment) {
        return draw(assignment, Optional.empty());
    }

    /** The whole of it. The same secret gives the same hidden puzzles. */
    public static Paper of(Assignment assignment, String secret) {
        return draw(assignment, Optional.of(secret));
    }

    /** This paper without its hidden puzzles and tests. */
    public Paper publicPart() {
        return new Paper(assignment, problems.stream().filter(problem -> !problem.hidden()).toList(), race, false, 0);
    }

    /** This paper with no leaderboard. */
    public Paper withoutRace() {
        return new Paper(assignment, problems, List.of(), complete, testSeed);
    }

    private static Paper draw(Assignment assignment, Optional<String> secret) {
        List<Problem> problems = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (PuzzleSet set : assignment.puzzles()) {
            if (!set.hidden() || secret.isPresent()) {
                for (Problem problem : problemsOf(set, secret.filter(any -> set.hidden()))) {
                    if (!names.add(problem.name())) {
                        throw set.source().mistake("there is already a puzzle called " + problem.name() + ".");
                    }
                    problems.add(problem);
                }
            }
        }
        List<Case> race = assignment.race().map(timed -> timed.puzzles().draw(seedOf(RACE, secret), secret.isPresent()))
                .orElse(List.of());
        return new Paper(assignment, problems, race, secret.isPresent(), seedOf("hidden tests", secret));
    }

    private static List<Problem> problemsOf(PuzzleSet set, Optional<String> secret) {
        List<Case> puzzles = set.source().draw(seedOf(set.name(), secret), secret.isPresent());
        int count = puzzles.size();
        return IntStream.range(0, count).mapToObj(index -> new Problem(Problem.nameOf(set.name(), index, count),
                set.name(), puzzles.get(index), set.points() / count, set.hidden(), set.compulsory(),
                set.work().map(work -> new WorkBudget(work.steps(), work.points() / count)))).toList();
    }

    /** Each entry has a seed of its own, so adding or changing one leaves the others as they were. */
    private static long seedOf(String entry, Optional<String> secret) {
        String hash = new Fingerprint().add(secret.orElse(NO_SECRET)).add(entry).toString();
        return Long.parseUnsignedLong(hash.substring(0, 16), 16);
    }

    /** What asks a program to solve one of its problems. */
    public Request requestFor(Problem problem) {
        return assignment.kind().orElseThrow().requestFor(problem.puzzle(), assignment.limits().cpuTime());
    }
}
