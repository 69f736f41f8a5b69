package sudoku.grader.assignment;

import java.util.OptionalLong;

/**
 * One entry under {@code puzzles}: a puzzle, or several that share a name and their points.
 *
 * @param hidden whether it is drawn from the class's secret, and so kept from students
 * @param countUpTo where counting stops, if the task is to count solutions and not to solve
 */
public record PuzzleSet(String name, PuzzleSource source, double points, boolean hidden, boolean compulsory,
        OptionalLong countUpTo) { }
