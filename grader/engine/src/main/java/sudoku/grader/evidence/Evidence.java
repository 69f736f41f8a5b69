package sudoku.grader.evidence;

import java.util.List;
import java.util.OptionalLong;
import sudoku.grader.grade.Flag;
import sudoku.grader.kinds.JudgedPuzzles;

/**
 * All that judging found in one submission's code, puzzles and tests, with nothing yet added up.
 *
 * @param flags those on the run as a whole, such as that another run might earn other points
 * @param raceResult its total cost on the leaderboard's puzzles, or else its milliseconds, if it solved them all
 */
public record Evidence(JudgedCode code, JudgedPuzzles puzzles, JudgedTests tests, List<Flag> flags,
        OptionalLong raceResult) {
    public Evidence {
        flags = List.copyOf(flags);
    }
}
