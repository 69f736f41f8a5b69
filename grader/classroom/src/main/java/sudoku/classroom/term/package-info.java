/** Joins the results of several assignments and lessons into one gradebook. */
package sudoku.classroom.term;
