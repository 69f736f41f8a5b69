/** Says why an attempt failed and what to do about it, as a teacher looking over the student's shoulder would. */
package sudoku.grader.diagnose;
