/** Tries a program on puzzles in a child JVM, under limits of time and memory. */
package sudoku.grader.run;
