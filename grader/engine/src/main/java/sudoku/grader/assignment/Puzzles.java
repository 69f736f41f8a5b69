package sudoku.grader.assignment;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import sudoku.grader.kinds.AssignmentKind;
import sudoku.grader.kinds.PuzzleSource;

/**
 * The puzzles that an assignment sets.
 *
 * @param kind Sudoku, or whatever a referee makes
 * @param entries in the order that numbers them, from 1, in the summary table
 * @param methodPoints earned by a program that is seen to use the required method, and solves at least one puzzle
 * @param race the puzzles of a leaderboard, if there is one
 * @param notes footnotes for rows of the summary table
 */
public record Puzzles(AssignmentKind kind, List<PuzzleEntry> entries, double methodPoints, Optional<Race> race,
        List<MethodNote> notes) {
    /**
     * The puzzles of a leaderboard.
     *
     * @param cpuTime for them all. There is none if they are ranked by cost, and so each has the usual limits.
     */
    public record Race(PuzzleSource puzzles, Optional<Duration> cpuTime) { }

    public Puzzles {
        entries = List.copyOf(entries);
        notes = List.copyOf(notes);
    }

    /** Whether any are drawn from the class's secret. */
    public boolean hasHidden() {
        return entries.stream().anyMatch(PuzzleEntry::hidden);
    }

    double publicPoints() {
        return entries.stream().filter(entry -> !entry.hidden()).mapToDouble(PuzzleEntry::worth).sum() + methodPoints;
    }

    double hiddenPoints() {
        return entries.stream().filter(PuzzleEntry::hidden).mapToDouble(PuzzleEntry::worth).sum();
    }
}
