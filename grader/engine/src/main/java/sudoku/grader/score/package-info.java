/**
 * The stage that turns what judging found into a grade: it adds up the points, and puts the findings in order. It is a
 * plain function of records, and runs nothing.
 */
package sudoku.grader.score;
