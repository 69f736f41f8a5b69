/** The folder that results go to: what is written there, what is kept for the next run, and what is never touched. */
package sudoku.grader.store;
