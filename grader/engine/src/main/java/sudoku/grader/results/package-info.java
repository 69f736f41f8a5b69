/**
 * Each student's grade together with their marks and lateness, and the results of a whole class. These records pass
 * from grading to the reports and the course sites.
 */
package sudoku.grader.results;
