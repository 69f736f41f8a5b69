/** What a submission earned and why, as records that every stage may use. */
package sudoku.grader.grade;
