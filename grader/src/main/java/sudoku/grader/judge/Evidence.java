package sudoku.grader.judge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.assignment.Problem;
import sudoku.grader.assignment.Skill;
import sudoku.grader.compile.Program;
import sudoku.grader.compile.Suite;
import sudoku.grader.jvm.ClassArchive;
import sudoku.grader.recognise.Observation;
import sudoku.grader.recognise.Recogniser;
import sudoku.grader.run.Session;
import sudoku.grader.run.child.Attempt;
import sudoku.grader.run.child.Request;

/**
 * All that a program did with a paper.
 *
 * @param attempts one for each problem; absent for a count, if the program has no counter
 * @param byHeart the problems that it solves only with the very digits that were set
 * @param visibleTests one for each test of the suite, and likewise the hidden ones
 */
public record Evidence(List<Optional<Attempt>> attempts, Observation seen, List<Problem> byHeart,
        List<Attempt> visibleTests, List<Attempt> hiddenTests, Optional<Attempt> race) {

    /** Puts the paper to the program. All that a student gets to read comes before anything that is hidden. */
    public static Evidence gather(Paper paper, Suites suites, Program program, Session session) {
        Duration cpuTime = paper.assignment().limits().cpuTime();
        List<Optional<Attempt>> attempts =
                new ArrayList<>(Collections.nCopies(paper.problems().size(), Optional.empty()));
        attemptAll(paper, false, program, session, attempts);
        List<Attempt> visibleTests = run(suites.visible(), cpuTime, session);

        Recogniser recogniser = new Recogniser(session::attempt);
        Observation seen = recogniser.observe();
        List<Problem> byHeart = new ArrayList<>();
        for (int index = 0; index < attempts.size(); index++) {
            Problem problem = paper.problems().get(index);
            if (attempts.get(index).filter(each -> couldBeByHeart(problem, each)).isPresent()
                    && !seen.explains(problem.puzzle())
                    && recogniser.knowsByHeart(problem, Collections.min(List.of(cpuTime, Duration.ofSeconds(1))))) {
                byHeart.add(problem);
            }
        }
        attemptAll(paper, true, program, session, attempts);
        List<Attempt> hiddenTests = run(suites.hidden(), cpuTime, session);
        return new Evidence(attempts, seen, byHeart, visibleTests, hiddenTests, paper.assignment().race()
                .filter(race -> seen.shows(Skill.SEARCH)).map(race -> race(paper, race, session)));
    }

    private static void attemptAll(Paper paper, boolean hidden, Program program, Session session,
            List<Optional<Attempt>> attempts) {
        Duration cpuTime = paper.assignment().limits().cpuTime();
        for (int index = 0; index < attempts.size(); index++) {
            Problem problem = paper.problems().get(index);
            String givens = problem.puzzle().givens();
            if (problem.hidden() == hidden && !(problem.isCount() && program.counter().isEmpty())) {
                attempts.set(index, Optional.of(session.attempt(problem.isCount()
                        ? Request.count(givens, problem.countUpTo().orElseThrow(), cpuTime)
                        : Request.solve(givens, cpuTime, cpuTime))));
            }
        }
    }

    /** An answer that is known takes no time to give, and asking a slow solver again would cost a lot. */
    private static boolean couldBeByHeart(Problem problem, Attempt attempt) {
        return !problem.isCount() && attempt.returned() && attempt.cpuTime().toMillis() < 1_000
                && Judge.verdictOnBoard(problem, attempt.standing()).credited();
    }

    private static List<Attempt> run(Suite suite, Duration cpuTime, Session session) {
        // A run that lists the classes for an archive must load JUnit's engine too.
        return suite.tests().stream().map(test -> session.attempt(Request.test(test.name(),
                test.plain() && !ClassArchive.isTraining(), suite.classFiles(), cpuTime))).toList();
    }

    private static Attempt race(Paper paper, Assignment.Race race, Session session) {
        // Everyone starts in a JVM that has compiled nothing yet.
        session.close();
        return session.attempt(Request.race(
                paper.race().stream().map(problem -> problem.puzzle().givens()).toList(), race.cpuTime()));
    }

    /** Whether it solved every puzzle of the leaderboard within the time. */
    boolean finishedRace(Paper paper) {
        return race.filter(attempt -> attempt.returned() && attempt.answer()
                .equals(paper.race().stream().map(Problem::answer).collect(Collectors.joining("\n")))).isPresent();
    }
}
