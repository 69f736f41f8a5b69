/** The instructor's own spreadsheets: who is in the class, adjustments by hand, and grades for the course site. */
package sudoku.grader.gradebook;
