/** A whole class's grades, as records for the reports and the course sites. */
package sudoku.grader.results;
