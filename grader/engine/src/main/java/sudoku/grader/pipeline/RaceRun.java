package sudoku.grader.pipeline;

import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.kinds.AssignmentKind;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.PuzzleJudge;
import sudoku.grader.run.Session;
import sudoku.runtime.child.Attempt;

/** One program's run through the leaderboard's puzzles, which earn no points. */
record RaceRun(ProblemSet problemSet, Session session, PuzzleJudge judge) {
    /** What the leaderboard ranks it by, if it solves every puzzle: its total cost, or else its milliseconds. */
    OptionalLong result() {
        if (!judge.entersRace()) {
            return OptionalLong.empty();
        }
        // Everyone starts in a JVM that has compiled nothing yet.
        session.restart();
        return problemSet.assignment().hasCosts() ? totalCost() : millis();
    }

    private OptionalLong totalCost() {
        long total = 0;
        for (Case puzzle : problemSet.race()) {
            Attempt attempt = session.attempt(kind().requestFor(puzzle, problemSet.assignment().limits().cpuTime()));
            OptionalLong cost = judge.costOf(puzzle, attempt);
            if (cost.isEmpty() || !attempt.isRepeatable()) {
                return OptionalLong.empty();
            }
            total += cost.getAsLong();
        }
        return OptionalLong.of(total);
    }

    private OptionalLong millis() {
        List<Case> puzzles = problemSet.race();
        Duration limit = problemSet.assignment().race().orElseThrow().cpuTime().orElseThrow();
        Attempt attempt = session.attempt(kind().raceOver(puzzles, limit));
        if (!attempt.returned() || attempt.answers().size() != puzzles.size()) {
            return OptionalLong.empty();
        }
        for (int index = 0; index < puzzles.size(); index++) {
            if (!judge.solves(puzzles.get(index), attempt.answers().get(index))) {
                return OptionalLong.empty();
            }
        }
        return OptionalLong.of(attempt.cpuTime().toMillis());
    }

    private AssignmentKind kind() {
        return problemSet.assignment().kind().orElseThrow();
    }
}
