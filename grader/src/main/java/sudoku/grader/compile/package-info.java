/** The second stage: from a submission to a program, or the reason why there is none. No student code runs here. */
package sudoku.grader.compile;
