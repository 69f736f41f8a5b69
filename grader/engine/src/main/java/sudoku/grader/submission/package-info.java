/** What a student handed in, as records that every stage may use. */
package sudoku.grader.submission;
