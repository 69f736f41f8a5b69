/** What judging finds in one submission, as records. Scoring turns it into points. */
package sudoku.grader.evidence;
