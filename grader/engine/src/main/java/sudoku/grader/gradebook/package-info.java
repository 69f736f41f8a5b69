/** The instructor's spreadsheets: who is in the class, what is given by hand, and grades for the course sites. */
package sudoku.grader.gradebook;
