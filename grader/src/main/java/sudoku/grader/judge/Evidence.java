package sudoku.grader.judge;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.Board;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.assignment.Problem;
import sudoku.grader.assignment.Skill;
import sudoku.grader.compile.EntryPoint;
import sudoku.grader.compile.StyleFault;
import sudoku.grader.compile.Suite;
import sudoku.grader.recognise.Observation;
import sudoku.grader.recognise.Probing;
import sudoku.grader.recognise.Recall;
import sudoku.grader.recognise.RecallCheck;
import sudoku.grader.recognise.Recogniser;
import sudoku.grader.run.Session;
import sudoku.grader.run.child.Attempt;
import sudoku.grader.run.child.Request;

/**
 * All that a program did with a paper.
 *
 * @param puzzles one for each problem
 * @param visibleTests one for each test of the suite, and likewise the hidden ones
 */
public record Evidence(List<PuzzleEvidence> puzzles, Probing probing, Suites suites, List<Attempt> visibleTests,
        List<Attempt> hiddenTests, List<StyleFault> styleFaults, Optional<Attempt> race) {
    /** Puts the paper to the program. All that a student gets to read comes before anything that is hidden. */
    public static Evidence gather(Paper paper, Suites suites, EntryPoint entry, List<StyleFault> styleFaults,
            Session session) {
        Duration cpuTime = paper.assignment().limits().cpuTime();
        Map<Problem, Attempt> attempts = attemptAll(paper, false, entry, session);
        List<Attempt> visibleTests = session.test(suites.visible(), cpuTime);
        Probing probing = neverRuns(attempts.values()) ? Probing.NONE
                : new Recogniser(session::attempt, cpuTime, attempts.values()).probe();
        attempts.putAll(attemptAll(paper, true, entry, session));
        List<Attempt> hiddenTests = session.test(suites.hidden(), cpuTime);

        RecallCheck recall = new RecallCheck(session::attempt, cpuTime, probing.seen());
        List<PuzzleEvidence> puzzles = paper.problems().stream().map(problem -> {
            Optional<Attempt> attempt = Optional.ofNullable(attempts.get(problem));
            return new PuzzleEvidence(problem, attempt,
                    attempt.filter(each -> Judge.isRight(problem, each)).map(each -> recall.of(problem, each))
                            .orElse(Recall.NONE),
                    attempt.filter(each -> getsFurther(problem, each, probing.seen(), cpuTime, session)).isPresent());
        }).toList();
        return new Evidence(puzzles, probing, suites, visibleTests, hiddenTests, styleFaults, paper.assignment().race()
                .filter(race -> probing.seen().shows(Skill.SEARCH)).map(race -> race(paper, race, session)));
    }

    /** What a student's own check would have gathered. */
    public Evidence publicPart() {
        return new Evidence(puzzles.stream().filter(each -> !each.problem().hidden()).toList(), probing,
                new Suites(suites.visible(), Suite.NONE), visibleTests, List.of(), styleFaults, race);
    }

    Observation seen() {
        return probing.seen();
    }

    /** Whether it solved every puzzle of the leaderboard within the time. */
    boolean finishedRace(Paper paper) {
        return race.filter(attempt -> attempt.returned() && attempt.answer()
                .equals(paper.race().stream().map(Problem::answer).collect(Collectors.joining("\n")))).isPresent();
    }

    private static Map<Problem, Attempt> attemptAll(Paper paper, boolean hidden, EntryPoint entry, Session session) {
        Duration cpuTime = paper.assignment().limits().cpuTime();
        Map<Problem, Attempt> attempts = new HashMap<>();
        for (Problem problem : paper.problems()) {
            String givens = problem.puzzle().givens();
            if (problem.hidden() == hidden && !(problem.isCount() && entry.counter().isEmpty())) {
                attempts.put(problem, session.attempt(problem.isCount()
                        ? Request.count(givens, problem.countUpTo().orElseThrow(), cpuTime)
                        : Request.solve(givens, cpuTime)));
            }
        }
        return attempts;
    }

    private static boolean neverRuns(Collection<Attempt> attempts) {
        return !attempts.isEmpty() && attempts.stream().map(Attempt::end)
                .allMatch(end -> end == Attempt.End.REFUSED || end == Attempt.End.UNRESOLVED);
    }

    /** It is asked only if it stopped short of a single that it is known to find. */
    private static boolean getsFurther(Problem problem, Attempt attempt, Observation seen, Duration cpuTime,
            Session session) {
        Board board = Judge.boardOf(problem, attempt.standing());
        return !problem.isCount() && attempt.returned() && !attempt.standing().isEmpty() && seen.hasAStepOn(board)
                && !session.attempt(Request.solve(board.toLine(), cpuTime)).standing().isEmpty();
    }

    private static Attempt race(Paper paper, Assignment.Race race, Session session) {
        // Everyone starts in a JVM that has compiled nothing yet.
        session.restart();
        return session.attempt(Request.race(
                paper.race().stream().map(problem -> problem.puzzle().givens()).toList(), race.cpuTime()));
    }
}
