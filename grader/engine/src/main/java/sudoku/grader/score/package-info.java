/** The stage that turns evidence into a grade. It is a plain function of records, and runs nothing. */
package sudoku.grader.score;
