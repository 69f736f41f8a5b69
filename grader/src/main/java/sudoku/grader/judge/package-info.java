/** From the boards that a program left to outcomes, a method and a score. */
package sudoku.grader.judge;
