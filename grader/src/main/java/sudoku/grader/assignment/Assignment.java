package sudoku.grader.assignment;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * An exercise, as its folder describes it. A {@link Paper} is the same with its puzzles drawn.
 *
 * @param puzzles in the order that numbers them, from 1, in the summary table
 * @param race the puzzles that are timed for a leaderboard, if there is one
 * @param notes footnotes for rows of the summary table
 * @param withheldPoints in the students' copy, the points for the hidden puzzles and tests that it lacks
 */
public record Assignment(Path folder, String title, Limits limits, List<PuzzleSet> puzzles, MethodRule method,
        Tests tests, Style style, Optional<Race> race, List<MethodNote> notes, OptionalDouble withheldPoints) {
    /** The points for JUnit tests: those in the starter, and those that students never see. */
    public record Tests(double visible, double hidden) { }

    /**
     * The points for style.
     *
     * @param rules its own, unless the beginner's rules apply
     */
    public record Style(double points, Optional<StyleRules> rules) { }

    /** Puzzles to be solved against the clock, and the processor time for them all. */
    public record Race(PuzzleSource puzzles, Duration cpuTime) { }

    public Assignment {
        puzzles = List.copyOf(puzzles);
        notes = List.copyOf(notes);
    }

    /** The name of its folder, such as {@code lab-1994}. */
    public String name() {
        return folder.toAbsolutePath().normalize().getFileName().toString();
    }

    /** Where its example submissions are, if it has any. */
    public Path exampleClass() {
        return folder.resolve("example-class");
    }

    /** The Maven project and the notebook that a student starts from. */
    public Path starter() {
        return folder.resolve("starter");
    }

    /** The starter's own sources. */
    public Path starterSources() {
        return starter().resolve("src/main/java");
    }

    /** The sources of the tests that students have. */
    public Path visibleTests() {
        return starter().resolve("src/test/java");
    }

    /** The sources of the tests that they do not. */
    public Path hiddenTests() {
        return folder.resolve("hidden-tests");
    }

    /** The model solution. */
    public Path solution() {
        return folder.resolve("solution");
    }

    /** Solutions that each make one typical mistake. */
    public Path wrongSolutions() {
        return folder.resolve("wrong-solutions");
    }

    /** The same assignment with no leaderboard. */
    public Assignment withoutRace() {
        return new Assignment(folder, title, limits, puzzles, method, tests, style, Optional.empty(), notes,
                withheldPoints);
    }

    /** All the points that can be earned. */
    public double maxScore() {
        return puzzles.stream().mapToDouble(PuzzleSet::points).sum() + method.points() + tests.visible()
                + tests.hidden() + style.points() + withheldPoints.orElse(0);
    }

    /** Those of them that a student's own check cannot try for. */
    public double hiddenPoints() {
        return puzzles.stream().filter(PuzzleSet::hidden).mapToDouble(PuzzleSet::points).sum() + tests.hidden()
                + withheldPoints.orElse(0);
    }
}
