package sudoku.grader.evidence;

import java.util.List;
import java.util.OptionalLong;
import sudoku.grader.grade.Flag;
import sudoku.grader.kinds.JudgedPuzzles;

/**
 * All that was found in one submission, with nothing yet added up.
 *
 * @param doubts reasons why the points might have come out otherwise, for the instructor
 * @param raceMillis the processor time that it took for the leaderboard's puzzles, if it solved them all
 */
public record Evidence(JudgedCode code, JudgedPuzzles puzzles, JudgedTests tests, List<Flag> doubts,
        OptionalLong raceMillis) {
    public Evidence {
        doubts = List.copyOf(doubts);
    }
}
