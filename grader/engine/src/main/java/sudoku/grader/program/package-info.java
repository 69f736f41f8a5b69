/** What the compiler is told of an assignment, and what it makes of a submission, as records. */
package sudoku.grader.program;
