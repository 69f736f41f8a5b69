package sudoku.grader.kinds;

import java.util.List;
import java.util.OptionalLong;
import sudoku.runtime.child.Attempt;

/** Judges what one program does with an assignment's puzzles. */
public interface PuzzleJudge {
    /**
     * Takes note of some runs, and may put puzzles of its own to the program. It is given the public ones first, before
     * the program has seen anything hidden, and then the hidden ones.
     */
    void watch(List<ProblemRun> runs);

    /** Judges runs that it has watched. It no longer calls the program. */
    JudgedPuzzles judge(List<ProblemRun> runs);

    /** Whether the program stands a chance on the leaderboard's puzzles. */
    boolean entersRace();

    /** Whether an answer to one of the leaderboard's puzzles is right. */
    boolean solves(Case puzzle, String answer);

    /** What an attempt's answer to one of the leaderboard's puzzles costs, if it is valid and answers have costs. */
    default OptionalLong costOf(Case puzzle, Attempt attempt) {
        return OptionalLong.empty();
    }

    /** Whether one more attempt on a puzzle, which it need not watch, has given a right answer. */
    boolean isSolvedBy(Case puzzle, Attempt attempt);
}
