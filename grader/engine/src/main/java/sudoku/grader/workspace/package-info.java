/** A student's own copies of the lessons and assignments, which are kept up to date without losing any edit. */
package sudoku.grader.workspace;
