/** Grading on Gradescope: the autograder zip for an assignment, and what it does there with one submission. */
package sudoku.cli.gradescope;
