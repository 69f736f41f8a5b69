/**
 * The one seam between the grader and what an assignment is about. An {@link sudoku.grader.kinds.AssignmentKind} makes
 * puzzles and judges what programs do with them. There are two, each in a package below this one.
 */
package sudoku.grader.kinds;
