package sudoku.grader.assignment;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import sudoku.grader.jvm.Fingerprint;
import sudoku.puzzles.Puzzle;

/**
 * An assignment with its puzzles drawn: what one class, or one student's own check, is set.
 *
 * @param race the puzzles of the leaderboard; none if there is none
 * @param complete whether it has the hidden puzzles and tests too
 */
public record Paper(Assignment assignment, List<Problem> problems, List<Problem> race, boolean complete) {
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
        return new Paper(assignment, problems.stream().filter(problem -> !problem.hidden()).toList(), race, false);
    }

    /** The points that can be earned on this paper. */
    public double maxScore() {
        return assignment.maxScore() - (complete ? 0 : assignment.hiddenPoints());
    }

    private static Paper draw(Assignment assignment, Optional<String> secret) {
        List<Problem> problems = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (PuzzleSet set : assignment.puzzles()) {
            if (!set.hidden() || secret.isPresent()) {
                for (Problem problem : problemsOf(set, secret.filter(any -> set.hidden()))) {
                    if (!names.add(problem.puzzle().name())) {
                        throw set.source().mistake("there is already a puzzle called " + problem.puzzle() + ".");
                    }
                    problems.add(problem);
                }
            }
        }
        List<Problem> race = assignment.race().map(timed -> problemsOf(
                new PuzzleSet("race", timed.puzzles(), 0, true, false, OptionalLong.empty()), secret))
                .orElse(List.of());
        return new Paper(assignment, problems, race, secret.isPresent());
    }

    private static List<Problem> problemsOf(PuzzleSet set, Optional<String> secret) {
        // Each entry has a seed of its own, so adding or changing one leaves the others as they were.
        String hash = new Fingerprint().add(secret.orElse(NO_SECRET)).add(set.name()).toString();
        List<Puzzle> puzzles = set.source().draw(Long.parseUnsignedLong(hash.substring(0, 16), 16),
                secret.isPresent() && !set.source().isGenerated());
        List<Problem> problems = new ArrayList<>();
        for (Puzzle puzzle : puzzles) {
            String name = puzzles.size() == 1 ? set.name() : set.name() + "-" + (problems.size() + 1);
            try {
                problems.add(Problem.of(new Puzzle(name, puzzle.givens()), set, set.points() / puzzles.size()));
            } catch (IllegalArgumentException e) {
                throw set.source().mistake(e.getMessage());
            }
        }
        return problems;
    }
}
