package sudoku.grader.kinds;

import java.time.Duration;
import java.util.List;
import sudoku.common.files.YamlValue;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.program.Contract;
import sudoku.runtime.child.Request;

/** All that differs between assignments on different puzzles. Several threads may share one. */
public interface AssignmentKind {
    /** What it calls in a student's program. */
    Contract contract();

    /** Whether a valid answer has a cost, which is to be as low as possible. */
    default boolean hasCosts() {
        return false;
    }

    /** The keys of an entry under {@code puzzles} that are the kind's own. */
    List<String> puzzleKeys();

    /** Reads those keys of the entry that has this name. */
    PuzzleSource puzzlesOf(String name, YamlValue entry);

    /** The row of the summary table that a note's {@code method} means. */
    MethodLabel methodNamed(YamlValue method);

    /** The request that has a program work on one puzzle. */
    Request requestFor(Case puzzle, Duration cpuTime);

    /** The request that has it work on all of a leaderboard's puzzles, and give an answer for each. */
    Request raceOver(List<Case> puzzles, Duration cpuTime);

    /** A judge for one program. */
    PuzzleJudge judgeOf(RunningProgram program);

    /** Text that changes whenever its rules do, so that a grade by the old ones is made again. */
    String fingerprint();
}
