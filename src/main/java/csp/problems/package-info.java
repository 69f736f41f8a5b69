/**
 * Problems that are ready to solve. Each is an ordinary {@link csp.Problem}, to which more constraints can be added.
 *
 * <p>They are {@link csp.problems.MapColouring}, {@link csp.problems.GraphColouring}, {@link csp.problems.Queens},
 * {@link csp.problems.Cryptarithm}, {@link csp.problems.Timetable}, {@link csp.problems.SudokuProblem} and
 * {@link csp.problems.RandomProblems}.
 */
package csp.problems;
